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
