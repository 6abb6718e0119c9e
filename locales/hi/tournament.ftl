## Refusals

tournament-not-for-two = टूर्नामेंट के लिए ऐसा गेम चाहिए जिसे दो लोग खेल सकें।
tournament-bad-best-of = मैच बेस्ट ऑफ़ 1, 3, 5 या 7 होता है।
tournament-already-joined = आप पहले से इस टूर्नामेंट में हैं।
tournament-is-full = यह टूर्नामेंट भर चुका है। ज़्यादा से ज़्यादा { $most } खिलाड़ी खेल सकते हैं।
tournament-too-few = अभी खिलाड़ी कम हैं। टूर्नामेंट के लिए कम से कम { $fewest } चाहिए।
tournament-you-are-not-in = आप इस टूर्नामेंट में नहीं हैं, या पहले ही बाहर हैं।
tournament-they-are-not-in = वह मेंबर इस टूर्नामेंट में नहीं है, या पहले ही बाहर है।
tournament-has-started = यह टूर्नामेंट शुरू हो चुका है।
tournament-is-over = यह टूर्नामेंट खत्म हो चुका है। `/tournament` से नया खोलें।
tournament-channel-has-one = इस चैनल में पहले से एक टूर्नामेंट है। उसके खत्म होने तक रुकें, या दूसरा चैनल चुनें।
tournament-too-many-organised = आपके { $most } टूर्नामेंट अधूरे हैं, इससे ज़्यादा नहीं हो सकते। पहले कोई एक पूरा या रद्द करें।
tournament-not-in-charge = यह सिर्फ़ आयोजक या “मैसेज मैनेज करें” परमिशन वाले मॉडरेटर कर सकते हैं।
tournament-needs-threads = टूर्नामेंट में हर मैच के लिए एक थ्रेड चाहिए। { $why }
option-of-another-game = { $game } में `{ $option }` ऑप्शन नहीं होता।

## The sign-up and the bracket

tournament-entrants = { $count ->
    [0] अभी कोई नहीं जुड़ा।
   *[other] खिलाड़ी ({ $count }/{ $most }): { $names }
}
tournament-sign-up = खेलने के लिए “जुड़ें” दबाएँ। कम से कम { $least } खिलाड़ी होने पर { $organiser } “शुरू करें” दबाएँ।
tournament-tie-break = ड्रॉ पर गेम दोबारा होगा। { $draws } ड्रॉ के बाद मैच उसका जो आगे हो, वरना उसका जिसकी वरीयता ऊँची हो।
tournament-player = { $name } ({ $seed })
tournament-player-unknown = …
tournament-match = ▫️ { $first } बनाम { $second }
tournament-match-live = ▶️ { $first } बनाम { $second } · [लाइव]({ $link })
tournament-match-score = { $line } { $first }–{ $second }
tournament-match-won = ✅ **{ $winner }** { $score } { $loser }
tournament-match-walkover = ✅ **{ $winner }** बनाम { $loser }, वॉकओवर
tournament-match-tie-break = ✅ **{ $winner }** बनाम { $loser }, टाई-ब्रेक से
tournament-champion = 🏆 **{ $name }** ने { $game } टूर्नामेंट जीत लिया!
tournament-cancelled = टूर्नामेंट रद्द हो गया।
tournament-cancelled-by = { $name } ने टूर्नामेंट रद्द कर दिया।
tournament-sign-up-ran-out = टूर्नामेंट एक दिन के अंदर शुरू नहीं हुआ, इसलिए रद्द हो गया।
tournament-no-threads = टूर्नामेंट रद्द हो गया, क्योंकि मैं मैचों के थ्रेड खोल या इस्तेमाल नहीं कर पाया। मुझे “पब्लिक थ्रेड्स बनाएँ” और “थ्रेड्स में मैसेज भेजें” की परमिशन चाहिए।
thread-match-of = मैच { $number }: { $first } बनाम { $second }
thread-match = मैच { $number }

## The private menu

tournament-your-match = आपका मैच: { $line }
tournament-remove-a-player = खिलाड़ी हटाएँ
tournament-leave-are-you-sure = टूर्नामेंट छोड़ने पर मैच में आपकी हार होगी। छोड़ना है?
tournament-cancel-are-you-sure = इससे सारे मैच रुक जाएँगे और कोई चैंपियन नहीं बनेगा। टूर्नामेंट रद्द करना है?
button-bracket = ब्रैकेट
button-withdraw = टूर्नामेंट छोड़ें
button-cancel-tournament = टूर्नामेंट रद्द करें

tournament-too-many-threads = टूर्नामेंट रद्द हो गया, क्योंकि इस सर्वर में एक्टिव थ्रेड पूरे एक घंटे Discord की सीमा पर रहे। कुछ बंद करें, और फिर कोशिश करें।
tournament-held-up = ⚠️ कुछ मैचों को रुकना होगा। { $why } मैं कोशिश करता रहूँगा, और तब तक उनकी घड़ी नहीं चलेगी।
tournament-bracket-behind = ⚠️ मैं ब्रैकेट अपडेट नहीं कर पा रहा: { $why }।
