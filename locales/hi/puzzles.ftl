button-levels = लेवल
button-race-again = नई रेस
title-and-map = { $title } · { $map }
daily-as-practice = { $title } · प्रैक्टिस
daily-post-group =
    🥕 { $moves ->
        [one] { $moves } चाल
       *[other] { $moves } चालें
    }: { $names }
daily-post-more = …और { $count } अन्य
trail-hint-cost = हिंट लेने पर इस बार ज़्यादा से ज़्यादा दो स्टार मिलेंगे।
trail-levels = {"**"}सफ़र** · ⭐ { $most } में से { $stars }
trail-chapter-stars = 🐾 { $chapter } · ⭐ { $most } में से { $stars }
trail-chapter-locked = 🔒 { $chapter }
trail-choose = { $first } से { $last } तक कोई लेवल चुनें
trail-level-choice = लेवल { $level } · { $chapter } { $stars }
race-title = रेस · { $map }
race-ends = रेस { $when } खत्म होगी।
race-place =
    { $place } { $name } · { $time } में { $moves ->
        [one] { $moves } चाल
       *[other] { $moves } चालें
    }
race-your-try = आपके पास एक ही मौका है। रेस { $when } खत्म होगी।
