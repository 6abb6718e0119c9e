command-daily = आज का खरगोश मैप: सबके लिए एक जैसा, और एक ही मौका
command-move = इस चैनल के गेम में चाल टाइप करें
command-board = बोर्ड को चैट में सबसे नीचे लाएँ
command-resign = हार मानें, लॉबी छोड़ें या अपना चैलेंज वापस लें
command-stop = इस चैनल का गेम बिना नतीजे के रोकें (“मैसेज मैनेज करें” परमिशन चाहिए)
command-hint = सबसे अच्छी चाल और उसकी वजह, अकेले या कंप्यूटर से खेलते समय
command-tournament = 3 से 64 खिलाड़ियों का नॉकआउट टूर्नामेंट खोलें
command-stats = इस सर्वर में किसी मेंबर का रिकॉर्ड
command-leaderboard = इस सर्वर की रेटिंग, टेबल और आज का डेली मैप
command-look = चुनें कि आपके बोर्ड कैसे दिखें
command-settings = इस सर्वर के लिए Recess सेट करें
command-forget = मेरे पास सेव अपना सारा डेटा मिटाएँ
command-help = कैसे खेलें

option-opponent = किसे चैलेंज करना है; लॉबी खोलनी हो तो खाली छोड़ें
option-opponent-or-computer = किसे चैलेंज करना है। कंप्यूटर से खेलने के लिए मुझे चुनें, लॉबी के लिए खाली छोड़ें
option-level = कंप्यूटर कितना अच्छा खेले (डिफ़ॉल्ट: नॉर्मल)
option-best-of = इतने गेम की सीरीज़ खेलें
option-seed = वही सीड और ऑप्शन हों तो वही मैप बनता है
option-move = आपकी चाल
option-member = किसका रिकॉर्ड (डिफ़ॉल्ट: आपका)
option-table = कौन-सी टेबल देखनी है (डिफ़ॉल्ट: हर टेबल के टॉप खिलाड़ी)
option-season = किसी पिछले सीज़न का नंबर
option-look = अक्षर, इमोजी, या स्क्रीन रीडर के लिए शब्द
option-help = कौन-सा पेज पढ़ना है
option-tournament-game = कौन-सा गेम खेलना है

choice-level = { $level ->
    [easy] आसान
   *[normal] नॉर्मल
    [perfect] परफ़ेक्ट
}
choice-look = { $look ->
   *[letters] अक्षर
    [emoji] इमोजी
    [words] शब्द
}
