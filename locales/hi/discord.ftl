language-name = हिन्दी

## Buttons

button-cancel = रहने दें
button-rules = नियम
button-refresh = रिफ़्रेश
button-stop = गेम रोकें
button-forget = हाँ, सब मिटाएँ
button-previous = पिछला
button-next = अगला
button-thread = थ्रेड में खेलें
button-start-your-own = अपना गेम शुरू करें

## Small print under a board

deadline = { $what } { $when } · सीमा { $wait }
unpinned-no-permission = पिन नहीं हुआ: “मैसेज पिन करें” परमिशन नहीं है।
unpinned-full = पिन नहीं हुआ: यहाँ और पिन की जगह नहीं।
unpinned-other = पिन नहीं हुआ: Discord यहाँ पिन नहीं करता।
board-no-longer-kept = यह गेम खत्म हो चुका है और अब दिखाया नहीं जा सकता।

## Calls

call-begun = गेम शुरू हो गया!
call-match = आपका मैच शुरू!
call-rematch = रीमैच! आप भी इसमें हैं। न खेलना हो तो “छोड़ें” दबाएँ।
call-turn = आपकी बारी!

## Starting a game

which-game = { $name } को किस गेम का चैलेंज दूँ?
challenge-a-bot = दूसरे बॉट नहीं खेल सकते। कंप्यूटर से खेलने के लिए मुझे चैलेंज करें।
challenge-yourself = खुद को चैलेंज नहीं किया जा सकता। कंप्यूटर से खेलने के लिए मुझे चैलेंज करें।
challenge-in-my-dm = यह DM किसी और को नहीं दिखता। कंप्यूटर से खेलने के लिए `opponent` खाली छोड़ें।
challenge-a-stranger = { $name } इस सर्वर में नहीं हैं, इसलिए उनका जवाब नहीं आ पाएगा।
challenge-out-of-sight = { $name } को यह चैनल नहीं दिखता, इसलिए उनका जवाब नहीं आ पाएगा। ऐसा चैनल चुनें जिसमें आप दोनों हों।
no-computer = कंप्यूटर यह गेम नहीं खेल सकता। किसी मेंबर को चैलेंज करें, या सर्वर में लॉबी खोलें।
series-length = `best-of` में 3, 5 या 7 चलेगा।
series-needs-an-opponent = सीरीज़ दो के बीच होती है। `opponent` चुनें, या `best-of` हटा दें।
too-many-games = आपके { $most } गेम चल रहे हैं, इससे ज़्यादा नहीं हो सकते। कोई एक पूरा करें, या उसमें `/resign` करें।
one-has-too-many-games = आप में से किसी के { $most } गेम चल रहे हैं, इससे ज़्यादा नहीं हो सकते। वे कोई एक पूरा करें, या उसमें `/resign` करें।
just-declined = उन्होंने अभी-अभी मना किया है। { $seconds } सेकंड बाद फिर पूछें, या वे खुद आपको चैलेंज करें।
answers-are-private-here = इस चैनल में आपको बाहरी ऐप्स इस्तेमाल करने की परमिशन नहीं है, इसलिए Discord यहाँ मेरे जवाब सिर्फ़ आपको दिखाता है। कोई और जुड़ नहीं पाएगा। चाहें तो अकेले या कंप्यूटर से खेलें।
lack-permission = यहाँ यह नहीं हो पाएगा: मेरे पास { $permissions } की परमिशन नहीं है। यह सर्वर एडमिन से मिल सकती है।
permission-view = “चैनल देखें”
permission-send = “मैसेज भेजें”
permission-send-in-threads = “थ्रेड्स में मैसेज भेजें”
permission-create-threads = “पब्लिक थ्रेड्स बनाएँ”
needs-a-server = यह सिर्फ़ उसी सर्वर में चलता है जिसमें मुझे जोड़ा गया हो।

## A busy channel, and threads

busy = यहाँ पहले से एक गेम चल रहा है।
busy-game = यहाँ पहले से एक गेम चल रहा है। { $link }
busy-lobby = उस गेम की लॉबी यहाँ खुली है, चाहें तो जुड़ जाएँ। { $link }
busy-yours = `/board` से उसे नीचे लाएँ, या `/resign` से छोड़ दें।
busy-replaceable = कोई न खेले तो { $when } नया गेम उसकी जगह ले सकता है।
no-threads-in-a-dm = DM में थ्रेड नहीं होते, इसलिए यहाँ एक बार में एक ही गेम चलता है।
no-threads-in-a-thread = थ्रेड के अंदर थ्रेड नहीं बनता। इसके चैनल में आज़माएँ।
no-threads-in-voice = वॉइस चैनल की चैट में थ्रेड नहीं होते। टेक्स्ट चैनल में आज़माएँ।
no-threads-as-a-guest = मैं थ्रेड सिर्फ़ उसी सर्वर में खोल सकता हूँ जिसमें मुझे जोड़ा गया हो।
thread-with = { $name } के साथ { $game }
thread-opened = आपका गेम { $thread } में है।
thread-too-many = थ्रेड नहीं खुला: इस सर्वर में एक्टिव थ्रेड Discord की सीमा तक पहुँच गए हैं।
thread-wrong-channel = थ्रेड नहीं खुला: इस तरह के चैनल में थ्रेड नहीं होते।
thread-automod = थ्रेड नहीं खुला: AutoMod ने उसका नाम ब्लॉक कर दिया।
thread-not-now = Discord ने अभी थ्रेड नहीं खोलने दिया। थोड़ी देर में फिर कोशिश करें।
signpost-lobby = { $name } को { $thread } में खिलाड़ी चाहिए: { $game }
signpost-challenge = { $thread } में { $players } के चैलेंज को जवाब का इंतज़ार है: { $game }

## Playing

no-game-here = यहाँ कोई गेम नहीं चल रहा। `/help` से दो टैप में शुरू करें।
button-of-an-earlier-game = यह बटन पुराने गेम का है। नया कैसे शुरू करें, `/help` में देखें।
played = चाल चली: { $text }।
already-played = यह पहले ही गिना जा चुका है।
done = हो गया।
nothing-changed = कुछ नहीं बदला।
your-pick = आपने `{ $pick }` चुना।
resign-are-you-sure = इस गेम में हार माननी है?
resigned = आपने गेम छोड़ दिया।
stop-or-resign = इस गेम में आप भी खिलाड़ी हैं। मॉडरेटर के तौर पर इसे रोकना है (कोई नतीजा नहीं, बोर्ड पर आपका नाम), या खिलाड़ी के तौर पर हार माननी है?
stop-needs-permission = दूसरों का गेम रोकने के लिए “मैसेज मैनेज करें” परमिशन चाहिए।
stopped = गेम रोक दिया, कोई नतीजा नहीं।
remove-whom = लॉबी से किसे हटाना है?
route-label = आपकी चालें, क्रम से
route-example = d d sd p  (w ऊपर, a बाएँ, s नीचे, d दाएँ, j कूदें, p उठाएँ या डालें)
hint-no-record = हिंट वाला गेम रिकॉर्ड में नहीं गिना जाता।
still-thinking = आपके पिछले हिंट या रिव्यू पर अभी काम चल रहा है।
review-not-kept = उस गेम की चालें अब सेव नहीं हैं।
review-too-long = वह गेम रिव्यू के लिए बहुत लंबा है।
look-chosen = { $look ->
   *[letters] आपके अपने बोर्ड अब अक्षरों में दिखेंगे।
    [emoji] आपके अपने बोर्ड अब इमोजी में दिखेंगे, जब वे फ़ोन पर फ़िट हों।
    [words] आपके अपने बोर्ड अब शब्दों में बताए जाएँगे। साझा बोर्ड का ब्योरा “और देखें” में मिलेगा।
}

## The board

board-is-coming = बोर्ड आ रहा है।
board-is-not-yours = बोर्ड को सिर्फ़ उसके खिलाड़ी नीचे ला सकते हैं। { $link }
board-just-moved = बोर्ड अभी-अभी नीचे लाया गया है। { $link }
board-is-slow = चाल दर्ज हो गई, पर Discord उसे दिखाने में देर कर रहा है। यह रही बोर्ड की कॉपी।
board-is-held = चाल दर्ज हो गई, पर Discord ने बोर्ड रोक रखा है और { $when } फिर अपडेट करने देगा। तब तक घड़ी रुकी रहेगी। यह रही कॉपी।
board-not-posted = बोर्ड पोस्ट नहीं हो पाया: { $why }।
board-not-updated = चाल दर्ज हो गई, पर बोर्ड अपडेट नहीं हो पाया: { $why }।
cause-forbidden = मेरे पास “चैनल देखें” या “मैसेज भेजें” (थ्रेड में “थ्रेड्स में मैसेज भेजें”) की परमिशन नहीं है। यह सर्वर एडमिन से मिल सकती है
cause-no-access = Discord मुझे यहाँ यह सिर्फ़ किसी टैप के तुरंत बाद करने देता है। बोर्ड का कोई बटन दबाएँ, या `/board` चलाएँ
cause-locked = यह थ्रेड लॉक है, इसलिए इसका गेम खत्म हो गया
cause-automod = AutoMod ने उसे ब्लॉक कर दिया
cause-other = Discord ने मना कर दिया

## The daily map

daily-one-try = एक ही मौका, `/daily` से जारी रखें। खत्म होगा { $when }
daily-standing = आज { $winners } में रैंक { $rank } · { $days } दिन की स्ट्रीक · अगला मैप { $when }
daily-tried = आपने आज का मौका इस्तेमाल कर लिया है। नया मैप UTC की आधी रात को आएगा।
daily-is-over = उस मैप का दिन बीत गया। आज का मैप `/daily` में है।
daily-shared =
    🐇 { $title }
    { $picture }
    { $stars } { $name } ने { $moves ->
        [one] { $moves } चाल
       *[other] { $moves } चालों
    } में मैप जीता (लक्ष्य { $par }), स्ट्रीक { $days } दिन की।
daily-shared-already = आज का नतीजा यहाँ पहले ही शेयर हो चुका है, या आपने जितने चैनलों में छूट है, उतनों में शेयर कर दिया है।
daily-post = 📅 **{ $title }** आ गया: सबके लिए एक ही मैप, और एक ही मौका।
daily-post-best = कल सबसे आगे: { $names }, { $moves ->
    [one] { $moves } चाल
   *[other] { $moves } चालों
} में।
daily-post-nobody = कल यहाँ किसी ने मैप नहीं जीता।

## Being forgotten

forget-are-you-sure = इससे हर सर्वर में आपके नतीजे, रेटिंग, खिताब, स्ट्रीक, लुक और पुराने गेम मिट जाएँगे, और आपको चल रहे गेम और टूर्नामेंट से हटा दिया जाएगा। मिटा डेटा वापस नहीं आएगा।
forget-cancelled = कुछ नहीं मिटाया गया।
forget-done = मिटा दिया। UTC की आधी रात तक आज के डेली मैप और आज के रेटिंग वाले गेम का एक निशान रहेगा, ताकि वे नए सिरे से न खेले जा सकें।
forget-nearly-done = आपको हर रिकॉर्ड से हटा दिया गया है। अभी एक बैकअप डेटाबेस पढ़ रहा है, इसलिए डेटाबेस के लॉग में एक निशान बचा है। बैकअप पूरा होते ही मैं उसे भी मिटा दूँगा।

## Faults

apology = सॉरी, मेरी तरफ़ से कुछ गड़बड़ हो गई। फिर कोशिश करें।
store-failed = सॉरी, सेव किए गेम अभी खुल नहीं रहे, इसलिए कुछ नहीं बदला। थोड़ी देर में फिर कोशिश करें।
answer-refused = Discord ने मेरा जवाब नहीं लिया ({ $why })।
unknown-button = मैं यह बटन नहीं पहचानता। मैं क्या कर सकता हूँ, `/help` में देखें।
unknown-command = मेरे पास { $name } नाम की कोई कमांड नहीं है। मेरी कमांड `/help` में देखें।
too-fast = ज़रा धीरे! यह वाला दर्ज नहीं हुआ। { $seconds } सेकंड बाद फिर कोशिश करें।
