language-name = हिन्दी

## Buttons

button-cancel = रहने दें
button-rules = नियम
button-stop = गेम रोकें
button-forget = हाँ, सब मिटाएँ
button-previous = पिछला
button-next = अगला
button-thread = थ्रेड में खेलें
button-start-your-own = अपना गेम शुरू करें

## Small print under a board

board-no-longer-kept = यह गेम खत्म हो चुका है और अब दिखाया नहीं जा सकता।

## Calls

call-turn = आपकी बारी!

## Starting a game

challenge-a-bot = दूसरे बॉट नहीं खेल सकते। कंप्यूटर से खेलने के लिए मुझे चैलेंज करें।
challenge-yourself = खुद को चैलेंज नहीं किया जा सकता। कंप्यूटर से खेलने के लिए मुझे चैलेंज करें।
permission-view = “चैनल देखें”
permission-send = “मैसेज भेजें”
permission-send-in-threads = “थ्रेड्स में मैसेज भेजें”
permission-create-threads = “पब्लिक थ्रेड्स बनाएँ”

## A busy channel, and threads

busy = यहाँ पहले से एक गेम चल रहा है।
busy-game = यहाँ पहले से एक गेम चल रहा है। { $link }
thread-with = { $name } के साथ { $game }
thread-opened = आपका गेम { $thread } में है।
thread-too-many = थ्रेड नहीं खुला: इस सर्वर में एक्टिव थ्रेड Discord की सीमा तक पहुँच गए हैं।
thread-wrong-channel = थ्रेड नहीं खुला: इस तरह के चैनल में थ्रेड नहीं होते।
thread-automod = थ्रेड नहीं खुला: AutoMod ने उसका नाम ब्लॉक कर दिया।
thread-not-now = Discord ने अभी थ्रेड नहीं खोलने दिया। थोड़ी देर में फिर कोशिश करें।
signpost-lobby = { $name } को { $thread } में खिलाड़ी चाहिए: { $game }
signpost-challenge = { $thread } में { $players } के चैलेंज को जवाब का इंतज़ार है: { $game }

## Playing

done = हो गया।
nothing-changed = कुछ नहीं बदला।
route-label = आपकी चालें, क्रम से
route-example = d d sd p  (w ऊपर, a बाएँ, s नीचे, d दाएँ, j कूदें, p उठाएँ या डालें)
review-too-long = वह गेम रिव्यू के लिए बहुत लंबा है।

## The board

board-not-posted = बोर्ड पोस्ट नहीं हो पाया: { $why }।
cause-locked = यह थ्रेड लॉक है, इसलिए इसका गेम खत्म हो गया
cause-automod = AutoMod ने उसे ब्लॉक कर दिया
cause-other = Discord ने मना कर दिया

## The daily map


## Being forgotten


## Faults

apology = सॉरी, मेरी तरफ़ से कुछ गड़बड़ हो गई। फिर कोशिश करें।

thread-limited = Discord मुझे जल्दी-जल्दी थ्रेड नहीं खोलने देता। अगले के लिए { $wait } तक रुकना होगा।
