chopsticks-title = चॉपस्टिक्स
chopsticks-pitch = अपने हाथ बचाएँ और विरोधी के दोनों हाथ आउट करें
chopsticks-option-rules = पाँच से ऊपर गिनती घूम जाए (डिफ़ॉल्ट), या हाथ आउट हो
chopsticks-rollover = रोलओवर (rollover)
chopsticks-cutoff = कटऑफ़ (cutoff)
chopsticks-help =
    {""}**✋ चॉपस्टिक्स**
    शुरू में सबके हर हाथ में एक उँगली होती है। **जीतने के लिए विरोधी के दोनों हाथ आउट करें।** अपनी बारी में एक काम करें:
    👉 उनके हाथ पर **वार** करें: उसमें आपके हाथ की उँगलियाँ जुड़ेंगी। पाँच पर हाथ आउट 💀। उससे ऊपर गिनती घूमती है: 4 और 3 बने 2। `cutoff` में पाँच से ऊपर भी आउट।
    🤲 अपनी उँगलियाँ **बाँटें**: 1 3 से 2 2। इससे आउट हाथ लौट सकता है।
    तीसरी बार वही हाथ बने तो ड्रॉ।
    -# चाल `/move` से टाइप करें: `A L R` यानी आपके बाएँ से उनके दाएँ पर वार, `S 2 2` यानी बाँटना।

## The board

chopsticks-heading = { $rules ->
    [cutoff] चॉपस्टिक्स · कटऑफ़
   *[rollover] चॉपस्टिक्स · रोलओवर
}
chopsticks-to-move = { $name } की बारी।
chopsticks-wins = 🏆 { $name } की जीत!
chopsticks-drawn = 🤝 { $names } में ड्रॉ: तीन बार वही हाथ बने।
chopsticks-draw-agreed = 🤝 { $names } ड्रॉ पर राज़ी।
chopsticks-buttons-explained = बटन `3R→2` यानी खिलाड़ी 3 के दाएँ हाथ पर वार, जिससे वह 2 हो जाएगा।
chopsticks-stood-twice = ये हाथ दो बार बन चुके: फिर बने तो ड्रॉ।
chopsticks-hit = { $with ->
    [left] { $on ->
        [left] { $name } ने बाएँ से { $target } का बायाँ मारा: { $result }।
       *[right] { $name } ने बाएँ से { $target } का दायाँ मारा: { $result }।
    }
   *[right] { $on ->
        [left] { $name } ने दाएँ से { $target } का बायाँ मारा: { $result }।
       *[right] { $name } ने दाएँ से { $target } का दायाँ मारा: { $result }।
    }
}
chopsticks-result-grows = { $from } से { $to }
chopsticks-result-rolls = { $from } से घूमकर { $to }
chopsticks-result-dead = हाथ आउट
chopsticks-split = { $name } ने बाँटकर { $left } और { $right } किए।

## The hands in words

chopsticks-numbered = खिलाड़ी { $number } ({ $name })
chopsticks-holds = { $name } के बाएँ हाथ में { $left } और दाएँ में { $right }।
chopsticks-is-out = { $name } बाहर: बाएँ हाथ में { $left } और दाएँ में { $right }।

## Buttons

chopsticks-button-hit = { $on ->
    [left] बायाँ: { $from }→{ $to }
   *[right] दायाँ: { $from }→{ $to }
}
chopsticks-button-split = बाँटें { $hands }

## An attack in full

chopsticks-meaning-hit = { $on ->
    [left] उनके बाएँ पर वार: { $result }
   *[right] उनके दाएँ पर वार: { $result }
}
chopsticks-meaning-hit-player = { $on ->
    [left] { $name } के बाएँ पर वार: { $result }
   *[right] { $name } के दाएँ पर वार: { $result }
}

## Refused moves

chopsticks-unreadable = चाल { $typed } समझ नहीं आई। `A L R` यानी आपके बाएँ से उनके दाएँ हाथ पर वार, और `S 1 1` यानी अपनी उँगलियाँ 1 और 1 में बाँटना।
chopsticks-no-such-count = एक हाथ में 0 से 4 उँगलियाँ होती हैं, { $count } नहीं।
chopsticks-no-such-player = खिलाड़ी का नंबर 1 से 4 होता है, { $player } नहीं।
chopsticks-you-are-out = आप इस गेम से बाहर हैं।
chopsticks-not-your-turn = अभी आपकी बारी नहीं है। किसकी है, बोर्ड पर देखें।
chopsticks-name-a-target = बताएँ कि वार किस पर करना है: `{ $typed }` के बाद { $choices } लिखें।
chopsticks-wrong-target = { $why ->
    [you] खिलाड़ी { $player } तो आप ही हैं। खिलाड़ी { $choices } पर वार करें।
    [out] खिलाड़ी { $player } बाहर है। खिलाड़ी { $choices } पर वार करें।
   *[absent] खिलाड़ी { $player } इस गेम में नहीं है। खिलाड़ी { $choices } पर वार करें।
}
chopsticks-your-hand-is-dead = { $side ->
    [left] आपका बायाँ हाथ आउट है। दाएँ से वार करें।
   *[right] आपका दायाँ हाथ आउट है। बाएँ से वार करें।
}
chopsticks-their-hand-is-dead = { $side ->
    [left] उनका बायाँ हाथ आउट है। दाएँ पर वार करें।
   *[right] उनका दायाँ हाथ आउट है। बाएँ पर वार करें।
}
chopsticks-split-giver = { $side ->
    [left] { $from } से { $into } करने में उँगलियाँ आपका बायाँ हाथ देता है। { $typed } आज़माएँ।
   *[right] { $from } से { $into } करने में उँगलियाँ आपका दायाँ हाथ देता है। { $typed } आज़माएँ।
}
chopsticks-split-total = बाँटने पर कुल उँगलियाँ { $total } ही रहनी चाहिए, पर { $hands } का जोड़ { $sum } है।
chopsticks-split-same = आपके पास पहले से { $hands } हैं।
chopsticks-split-swap = सिर्फ़ बाएँ-दाएँ की अदला-बदली कोई चाल नहीं है।
chopsticks-split-try = { $why } { $splits } आज़माएँ।
chopsticks-split-none = { $why } { $hands } को बाँटा नहीं जा सकता, इसलिए वार करें।

## Hints

chopsticks-hint = { $meaning } (`{ $typed }`)। { $why }
chopsticks-hint-win = { $moves ->
    [1] इससे सीधे जीत मिलेगी।
    [one] बचाव कैसा भी हो, आपकी { $moves } चाल के अंदर जीत पक्की।
   *[other] बचाव कैसा भी हो, आपकी { $moves } चालों के अंदर जीत पक्की।
}
chopsticks-hint-draw = दोनों सबसे सही खेलें तो गेम ड्रॉ होगा।
chopsticks-hint-loss = { $moves ->
    [one] विरोधी न चूके तो हार तय है, पर इससे गेम सबसे लंबा खिंचेगा: उनकी { $moves } चाल तक।
   *[other] विरोधी न चूके तो हार तय है, पर इससे गेम सबसे लंबा खिंचेगा: उनकी { $moves } चालों तक।
}

## The review

chopsticks-review-title = रिव्यू · गेम के निर्णायक पल
chopsticks-review-move = 🔎 चाल { $number }: { $players }।
chopsticks-review-held = { $name } के पास { $hands }
chopsticks-review-mistake = { $lost ->
    [win] यहीं जीत हाथ से निकली। बेहतर चाल थी “{ $better }”।
   *[draw] यहीं ड्रॉ हाथ से निकला। बेहतर चाल थी “{ $better }”।
}
chopsticks-review-gave-up = { $name } ने गेम छोड़ दिया।
chopsticks-review-flawless = { $rules ->
    [cutoff] किसी ने जीत या ड्रॉ नहीं गँवाया। सबसे सही खेल हो तो कटऑफ़ में दूसरे नंबर पर चलने वाले की जीत होती है।
   *[rollover] किसी ने जीत या ड्रॉ नहीं गँवाया।
}
chopsticks-review-flawless-end = { $moves ->
    [one] आखिरी { $moves } चाल में किसी ने जीत या ड्रॉ नहीं गँवाया।
   *[other] आखिरी { $moves } चालों में किसी ने जीत या ड्रॉ नहीं गँवाया।
}
chopsticks-review-unjudged = चालें सिर्फ़ दो खिलाड़ियों वाले गेम में परखी जाती हैं।
chopsticks-review-empty = कोई चाल नहीं चली गई।

chopsticks-option-splits = उँगलियाँ बाँटने का घरेलू नियम (डिफ़ॉल्ट: जैसे चाहें बाँटें)
chopsticks-splits-free = जैसे चाहें बाँटें
chopsticks-splits-no-empty = बाँटने पर कोई हाथ खाली न हो
chopsticks-splits-even = सिर्फ़ बराबर बाँटें
chopsticks-splits-no-revive = आउट हाथ आउट ही रहे
chopsticks-splits-none = बाँटना मना
chopsticks-splits = { $splits ->
    [no-empty] बाँटकर 0 नहीं
    [even] बराबर बाँटें
    [no-revive] आउट तो आउट
   *[none] बाँटना मना
}
chopsticks-split-house-rule = { $splits ->
    [no-empty] घरेलू नियम `no-empty` में बाँटने के बाद दोनों हाथों में उँगलियाँ रहनी चाहिए।
    [even] घरेलू नियम `even` में बाँटने के बाद दोनों हाथ बराबर होने चाहिए।
    [no-revive] घरेलू नियम `no-revive` में कोई हाथ आउट हो तो बाँट नहीं सकते।
   *[none] घरेलू नियम `none` के चलते इस गेम में बाँटना मना है। वार करें।
}
chopsticks-summit-draw = यहाँ परफ़ेक्ट खेल को कोई नहीं हरा सकता, इसलिए ड्रॉ ही सबसे बड़ी कामयाबी है।
chopsticks-summit-second = परफ़ेक्ट खेल हो तो दूसरे नंबर पर चलने वाले की जीत होती है। रीमैच में पहली चाल दूसरे की होगी।
chopsticks-review-you-were-flawless = { $moves ->
    [one] { $moves } चाल में आपने जीत या ड्रॉ नहीं गँवाया।
   *[other] आखिरी { $moves } चालों में आपने कभी जीत या ड्रॉ नहीं गँवाया।
}
