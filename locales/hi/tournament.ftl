## Refusals

tournament-not-for-two = टूर्नामेंट के लिए ऐसा गेम चाहिए जिसे दो लोग खेल सकें।
tournament-has-started = यह टूर्नामेंट शुरू हो चुका है।
tournament-channel-has-one = इस चैनल में पहले से एक टूर्नामेंट है। उसके खत्म होने तक रुकें, या दूसरा चैनल चुनें।
tournament-not-in-charge = यह सिर्फ़ आयोजक या “मैसेज मैनेज करें” परमिशन वाले मॉडरेटर कर सकते हैं।
tournament-needs-threads = टूर्नामेंट में हर मैच के लिए एक थ्रेड चाहिए। { $why }
option-of-another-game = { $game } में `{ $option }` ऑप्शन नहीं होता।

## The sign-up and the bracket

tournament-match-score = { $line } { $first }–{ $second }
tournament-champion = 🏆 **{ $name }** ने { $game } टूर्नामेंट जीत लिया!
tournament-cancelled = टूर्नामेंट रद्द हो गया।
tournament-cancelled-by = { $name } ने टूर्नामेंट रद्द कर दिया।
thread-match-of = मैच { $number }: { $first } बनाम { $second }
thread-match = मैच { $number }

## The private menu

tournament-your-match = आपका मैच: { $line }
button-bracket = ब्रैकेट
button-withdraw = टूर्नामेंट छोड़ें
button-cancel-tournament = टूर्नामेंट रद्द करें

tournament-bracket-behind = ⚠️ मैं ब्रैकेट अपडेट नहीं कर पा रहा: { $why }।
