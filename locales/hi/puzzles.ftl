button-garden = बगीचे में खेलें
button-levels = लेवल
button-yesterday = कल का मैप
button-race-again = नई रेस
private-board-closed = वह बोर्ड बंद हो चुका है। `/trail` या `/daily` से नया खोलें।
title-and-map = { $title } · { $map }
daily-as-practice = { $title } · प्रैक्टिस
daily-forgiven = कल का दिन छूट गया, पर आपकी स्ट्रीक जारी है। सात में एक दिन की छूट है।
daily-post-heading =
    📅 **{ $title }**
    सबके लिए एक ही मैप, और एक ही मौका।
daily-post-be-first = अभी कोई घर नहीं पहुँचा। सबसे पहले आप पहुँचें!
daily-post-home = अब तक घर पहुँचे:
daily-post-group =
    🥕 { $moves ->
        [one] { $moves } चाल
       *[other] { $moves } चालें
    }: { $names }
daily-post-more = …और { $count } अन्य
daily-post-streak = 🔥 यहाँ लगातार { $days } दिन से कोई न कोई घर पहुँच रहा है।
daily-post-yesterday =
    कल { $count ->
        [one] { $count } खिलाड़ी घर पहुँचा
       *[other] { $count } खिलाड़ी घर पहुँचे
    }। सबसे आगे, { $moves ->
        [one] { $moves } चाल
       *[other] { $moves } चालों
    } में: { $names }।
trail-not-reached = आप अभी उस लेवल तक नहीं पहुँचे। पहले लेवल { $level } जीतें।
trail-hint-cost = हिंट लेने पर इस बार ज़्यादा से ज़्यादा दो स्टार मिलेंगे।
trail-levels = {"**"}सफ़र** · ⭐ { $most } में से { $stars }
trail-chapter-stars = 🐾 { $chapter } · ⭐ { $most } में से { $stars }
trail-chapter-locked = 🔒 { $chapter }
trail-choose = { $first } से { $last } तक कोई लेवल चुनें
trail-level-choice = लेवल { $level } · { $chapter } { $stars }
race-title = रेस · { $map }
race-open =
    🏁 **{ $title }**
    मैप देखने के लिए “खेलें” दबाएँ। एक ही मौका मिलेगा। सबसे कम चालों वाला जीतेगा, और बराबरी पर सबसे तेज़।
race-ends = रेस { $when } खत्म होगी।
race-playing = 🐇 { $count } रास्ते में
race-place =
    { $place } { $name } · { $time } में { $moves ->
        [one] { $moves } चाल
       *[other] { $moves } चालें
    }
race-won = 🏆 { $name } की जीत, इस रास्ते से:
race-nobody = समय खत्म, और कोई घर नहीं पहुँचा। मैप यह था।
race-your-try = आपके पास एक ही मौका है। रेस { $when } खत्म होगी।
race-your-place = आपका समय { $time } रहा, और आप { $count } में नंबर { $place } पर हैं।
race-one-try = रेस में सबको एक ही मौका मिलता है, बिना हिंट के।
race-is-full = यह रेस भर चुकी है: { $most } लोग खेल चुके हैं। `/race` से नई शुरू करें।
race-is-over = वह रेस खत्म हो चुकी है। `/race` से नई शुरू करें।
