## Small print under a finished board

result-ratings = रेटिंग: { $changes }
result-over-daily-limit = आपस में खेले दिन के पहले { $games } गेम ही रेटिंग में गिने जाते हैं।
result-head-to-head = आमने-सामने: { $first } { $won }–{ $lost } { $second }{ $drawn ->
    [0] {""}
   *[other] , { $drawn } ड्रॉ
}

## Statistics

stats-title = { $name } · { $place ->
   *[server] इस सर्वर में
    [dm] DM में
}
stats-people = लोगों से
stats-computer = कंप्यूटर से
stats-played = खेले
stats-score = जीत-हार-ड्रॉ
stats-streak = स्ट्रीक/बेस्ट
stats-rating = रेटिंग
stats-head-to-head = आमने-सामने
stats-daily = डेली मैप: स्ट्रीक { $days }, बेस्ट स्ट्रीक { $best }
stats-titles = 🏆 खिताब: { $titles }
stats-none = अभी तक कोई गेम नहीं गिना गया।
stats-only-your-own = DM में सिर्फ़ आपका अपना रिकॉर्ड दिखता है। ऐसे सर्वर में पूछें जिसमें आप दोनों हों।
provisional = ? यानी रेटिंग अभी पक्की नहीं है।
button-post = पोस्ट करें

## Leaderboards

table-ratings = { $game } · रेटिंग
table-daily = { $title } · चालें
table-daily-name = डेली मैप
leaderboard-empty = अभी कोई नहीं।
leaderboard-legend = आखिरी कॉलम: कितने गेम खेले। लिस्ट में सिर्फ़ पिछले 30 दिन के खिलाड़ी हैं।
leaderboard-season = सीज़न { $season } की आखिरी स्थिति।
leaderboard-in-a-dm = लीडरबोर्ड सर्वर में होते हैं। DM का अपना रिकॉर्ड `/stats` में देखें।
leaderboard-unknown = { $name } नाम की कोई टेबल नहीं है।
page-of = पेज { $page }/{ $pages }

## Settings

settings =
    ## सेटिंग्स
    यहाँ कुछ बदलना ज़रूरी नहीं। नया समय नए गेम पर लागू होगा। अभी सीज़न { $season } चल रहा है।
    Recess को कुछ ही चैनलों में रखना हो तो सर्वर सेटिंग्स > इंटीग्रेशन > Recess में उन्हें चुनें।
settings-unranked = रैंकिंग से बाहर: { $names }
settings-need-permission = सेटिंग्स के लिए “सर्वर मैनेज करें” परमिशन चाहिए।
settings-time = चाल का समय: { $wait }
settings-time-default = चाल का समय: { $wait } (डिफ़ॉल्ट)
settings-language = भाषा: { $language }
settings-language-default = भाषा: जो गेम शुरू करे, उसकी
settings-daily-channel = डेली मैप का चैनल
settings-daily-failed = ⚠️ मैं उस चैनल में पोस्ट नहीं कर सकता। मुझे वहाँ “चैनल देखें” और “मैसेज भेजें” की परमिशन दें, फिर उसे दोबारा चुनें।
settings-rankings = किसी मेंबर को इस सर्वर की रैंकिंग से हटाने या वापस लाने के लिए चुनें। उनके गेम विरोधियों के लिए फिर भी गिने जाएँगे।
button-pins = पिन: { $state ->
   *[on] चालू
    [off] बंद
}
button-pings = पिंग: { $state ->
   *[on] चालू
    [off] बंद
}
button-new-season = नया सीज़न
button-rankings = रैंकिंग
button-end-season = सीज़न खत्म करें
season-are-you-sure = इससे सीज़न { $season } खत्म हो जाएगा: उसकी आखिरी टेबल यहाँ पोस्ट होंगी और सबकी रेटिंग नए सिरे से शुरू होगी। इसे पलटा नहीं जा सकेगा।
season-already-ended = वह सीज़न पहले ही खत्म हो चुका है।
season-ended = 🏁 सीज़न { $season } खत्म, रेटिंग अब नए सिरे से। इसकी टेबल `/leaderboard` में `season` से देखें।

settings-daily-gone = ⚠️ डेली मैप का चैनल डिलीट हो गया है। पोस्ट फिर से पाने के लिए दूसरा चुनें।
settings-daily-refused = ⚠️ मैं डेली मैप उसके चैनल में पोस्ट नहीं कर पा रहा: { $why }।
stats-trail = सफ़र: { $levels } में से { $won } लेवल जीते, ⭐ { $stars }
settings-daily-paused = डेली पोस्ट रुकी हुई हैं, क्योंकि यहाँ एक हफ़्ते से किसी ने नहीं खेला। किसी के खेलते ही फिर शुरू हो जाएँगी।

stats-level-beaten = { $game }: { $level } को हराया
stats-level-held = { $game }: { $level } से ड्रॉ खेला
button-house-rules = घरेलू नियम
settings-house-rules =
    ## घरेलू नियम
    यहाँ नए गेम इन्हीं नियमों से चलते हैं, जब तक गेम शुरू करने वाला कुछ और न चुने।
