button-levels = सारे लेवल
# Not कल की, which could as well mean tomorrow's.
button-yesterday = पिछली पहेली
button-race-again = नई रेस
private-board-closed =
    वह बोर्ड बंद हो चुका है।
    `/trail` या `/daily` से नया खोलो।

title-and-map = { $title } · { $map }
daily-as-practice = { $title } · प्रैक्टिस
daily-forgiven = कल का दिन छूट गया, पर तुम्हारी स्ट्रीक जारी है! हफ़्ते में एक दिन की छूट है।
daily-post-be-first = अभी किसी ने हल नहीं की। सबसे पहले तुम करो!
daily-post-home = अब तक इन्होंने हल की:
list-more = …और { $count } अन्य
daily-post-streak = 🔥 इस सर्वर ने लगातार { $days } दिन पहेली हल की है!

trail-not-reached = वह लेवल अभी नहीं खुला। पहले लेवल { $level } हल करो।
trail-hint-cost = हिंट लेने पर इस बार ज़्यादा से ज़्यादा दो स्टार मिलेंगे।
trail-levels = {"**"}सफ़र** · ⭐ { $most } में से { $stars }
trail-chapter-stars = 🐾 { $chapter } · ⭐ { $most } में से { $stars }
trail-choose = { $first } से { $last } तक कोई लेवल चुनो
trail-level-choice = लेवल { $level } · { $chapter } { $stars }

race-title = रेस · { $map }
race-open =
    🏁 **{ $title }**
    मैप देखने के लिए “खेलो” दबाओ। मौका एक ही मिलेगा। जिसकी चालें सबसे कम, उसकी जीत। बराबरी हो तो जिसका समय कम, वह आगे।
race-ends = रेस { $when } खत्म होगी।
race-playing = 🐇 { $count } खिलाड़ी अभी रेस में
race-place = { $place } { $name } · { $time } में { $moves } चालें
race-won = 🏆 { $name } की जीत! रास्ता यह रहा:
race-your-try = तुम्हारे पास एक ही मौका है। रेस { $when } खत्म होगी।
race-your-place = तुम्हारा समय { $time } रहा। तुम { $count } में से नंबर { $place } पर हो।
race-one-try = रेस में सबको एक ही मौका मिलता है, बिना हिंट के।
race-is-full =
    सॉरी, यह रेस भर चुकी है। इसमें { $most } खिलाड़ियों की जगह है।
    `/race` से नई शुरू करो।
race-is-over =
    वह रेस खत्म हो चुकी है।
    `/race` से नई शुरू करो।

button-garden = बर्फ़ पर खेलो
button-orchard = फलबाग आज़माओ
button-gardens = बर्फ़ और फलबाग
button-edit-the-map = मैप सुधारो
daily-post-heading =
    📅 **{ $title }**
    { $map ->
        [orchard] सबके लिए एक ही मैप, और कम से कम चालों में जीतने के छह मौके।
       *[other] सबके लिए एक ही मैप, और एक ही मौका।
    }
daily-post-group = 🥕 { $score }: { $names }
daily-points = { $points } पॉइंट
daily-moves = { $moves } चालें
daily-post-champions = { $count ->
    [one] 👑 पिछला हफ़्ता { $names } के नाम रहा: { $score }!
   *[other] 👑 पिछला हफ़्ता { $names } के नाम रहा: हर एक के { $score }!
}
daily-post-yesterday = कल तुममें से { $count } ने पहेली हल की। सबसे अच्छा नतीजा { $names } का रहा: { $score }।
race-nobody = समय खत्म, और किसी से हल नहीं हुआ। रास्ता यह रहा:
race-drawn-by = ✏️ यह मैप { $name } ने बनाया है।
race-your-own-map = यह मैप तुमने बनाया है, इसलिए तुम्हें रैंक नहीं मिलेगी।
drawing-title = अपना मैप बनाओ
drawing-label = r खरगोश, c गाजर, O बिल, # झाड़ी, . बर्फ़
drawing-example = 10 पंक्तियों तक, हर एक में 10 खाने तक। घास के लिए - लिखो। जैसे: r - . . O # c
drawing-key = `r` खरगोश, `c` गाजर, `O` बिल, `#` झाड़ी, `.` बर्फ़, `-` घास। बोर्ड वाले इमोजी भी चलेंगे।
drawing-no-yards = बगीचा या फलबाग ही बनाया जा सकता है। `map` में इनमें से एक चुनो।
drawing-not-weekly = खुद बनाए मैप पर एक ही बार रेस हो सकती है, इसलिए `weekly` हटा दो।
drawing-no-difficulty = तुम्हारा मैप उतना ही मुश्किल होगा जितना तुम बनाओ, इसलिए `difficulty` हटा दो।
