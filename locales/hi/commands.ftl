command-move = इस चैनल के गेम में चाल टाइप करें
command-settings = इस सर्वर के लिए Recess सेट करें

option-best-of = इतने गेम की सीरीज़ खेलें
option-move = आपकी चाल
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

command-trail = खरगोश की 48 पहेलियों का सफ़र, ऐसे बोर्ड पर जो सिर्फ़ आपको दिखे
option-trail-level = कोई लेवल जहाँ तक आप पहुँच चुके हैं (डिफ़ॉल्ट: पहला जो अभी नहीं जीता)
command-race = एक खरगोश मैप पर यहाँ सबसे रेस लगाएँ: सबसे कम चालों वाला जीतेगा
option-race-map = झाड़ियों और बर्फ़ वाला बगीचा (डिफ़ॉल्ट), या खुला आँगन
option-race-difficulty = आसान, नॉर्मल (डिफ़ॉल्ट) या मुश्किल
option-race-minutes = रेस कितने मिनट खुली रहे (डिफ़ॉल्ट: 5; पूरे दिन के लिए 1440)
