rabbit-title = खरगोश
rabbit-pitch = खरगोश बनो, और कम से कम चालों में गाजर को बिल तक पहुँचाओ
rabbit-option-size = एक पंक्ति में कितने खाने (डिफ़ॉल्ट: 10; फ़ोन पर 28 तक दिखते हैं)
rabbit-option-carrots = कितनी गाजरें (डिफ़ॉल्ट: 3)
rabbit-option-holes = कितने बिल (डिफ़ॉल्ट: 2)
rabbit-option-goal = बिल में सिर्फ़ पहली गाजर पहुँचानी है (डिफ़ॉल्ट), या सारी
rabbit-option-difficulty = आसान (डिफ़ॉल्ट); नॉर्मल में प्लान चाहिए; मुश्किल में सारी गाजरें और छलाँगें
# The English word stays beside each choice, because refusals quote it, as in `map: yard`.
rabbit-map-yard = आँगन (yard)
rabbit-goal-first = पहली (first)
rabbit-goal-all = सारी (all)
rabbit-difficulty-easy = आसान (easy)
rabbit-difficulty-normal = नॉर्मल (normal)
rabbit-difficulty-hard = मुश्किल (hard)
rabbit-figure-played = मैप खेले
rabbit-figure-won = हल किए
rabbit-figure-at-par = तीन स्टार वाले
rabbit-help =
    ## 🐇 खरगोश
    तुम खरगोश हो। **गाजर उठाओ और उसे किसी बिल में रखो।**
    चलने के लिए तीर दबाओ। गाजर के बगल में पहुँचकर 🥕 से उसे उठाओ। बिल के बगल में पहुँचकर 🕳️ से गाजर अंदर रखो। तिरछा भी बगल में गिना जाता है।
    {""}**कूदो** दबाकर एक बिल सीधे पार करो।
    बोर्ड बताता है कि जीतने में **कम से कम** कितनी चालें लगेंगी। उतनी में ही जीतो तो ⭐⭐⭐!
    -# चाहो तो पूरा रास्ता लिखो: `w` ऊपर, `a` बाएँ, `s` नीचे, `d` दाएँ, `wd` ऊपर-दाएँ, `j` कूदो, और `p` उठाओ या रखो।

rabbit-count-out-of-range = साइज़ { $size } के मैप पर `{ $option }` में { $least } से { $most } तक चलेगा, { $given } नहीं।
rabbit-no-room = साइज़ { $size } के मैप में गाजर और बिल मिलाकर { $room } की जगह है, { $asked } की नहीं। गिनती घटाओ, या बड़ा मैप लो।
rabbit-too-many-for-all =
    `goal: all` में ज़्यादा से ज़्यादा { $most ->
        [one] { $most } गाजर हो सकती है
       *[other] { $most } गाजरें हो सकती हैं
    }, { $asked } नहीं।
rabbit-too-much-above-easy = `difficulty: { $difficulty }` में `size` की सीमा { $size } है, `carrots` की { $carrots } और `holes` की { $holes }। इन्हें घटाओ, या `difficulty: easy` चुनो।
rabbit-hard-needs-all = मुश्किल मैप में खेल यही है कि पहले कौन-सी गाजर लाएँ, इसलिए `goal: all` और कम से कम { $carrots } गाजरें चाहिए।

rabbit-heading =
    { $difficulty ->
        [hard] खरगोश · { $size }×{ $size } · मुश्किल
        [normal] खरगोश · { $size }×{ $size } · नॉर्मल
       *[easy] खरगोश · { $size }×{ $size }
    }
rabbit-board-title =
    { $difficulty ->
        [hard] खरगोश · { $name } · मुश्किल
        [normal] खरगोश · { $name } · नॉर्मल
       *[easy] खरगोश · { $name }
    }
rabbit-moves-and-par = चालें { $moves } · कम से कम { $par }
rabbit-par-explained = चालें 0 · जीतने में कम से कम { $par } लगेंगी
rabbit-home = { $all } में से { $home } गाजर बिल में
rabbit-bring-all = { $all ->
    [2] दोनों गाजरें एक-एक करके बिल में पहुँचाओ।
   *[other] सारी { $all } गाजरें एक-एक करके बिल में पहुँचाओ।
}
rabbit-bring-one = जीतने के लिए किसी एक गाजर को बिल ({ $hole }) में रखो।
rabbit-seed = सीड { $seed }
rabbit-dealt = तुम { $rabbit } हो। गाजर ({ $carrot }) के बगल में पहुँचो, तिरछा भी चलेगा।
rabbit-stepped =
    तुमने { $way ->
        [up-left] ऊपर-बाएँ
        [up] ऊपर
        [up-right] ऊपर-दाएँ
        [left] बाएँ
        [right] दाएँ
        [down-left] नीचे-बाएँ
        [down] नीचे
       *[down-right] नीचे-दाएँ
    } कदम बढ़ाया।
rabbit-jumped =
    तुमने { $way ->
        [up] ऊपर
        [left] बाएँ
        [right] दाएँ
       *[down] नीचे
    } छलाँग लगाई।
rabbit-picked = गाजर मिल गई!
rabbit-dropped = गाजर बिल में पहुँच गई!
rabbit-undone = तुमने एक चाल वापस ली।
rabbit-next-fetch = किसी गाजर ({ $carrot }) के बगल में पहुँचो।
rabbit-next-drop = अब किसी बिल ({ $hole }) के बगल में पहुँचो।
rabbit-tap-to-pick = गाजर उठाने के लिए 🥕 दबाओ।
rabbit-tap-to-drop = गाजर बिल में रखने के लिए 🕳️ दबाओ।
rabbit-won =
    { $moves ->
        [one] { $moves } चाल
       *[other] { $moves } चालों
    } में तुम्हारी जीत! { $over ->
        [0] इससे बेहतर कोई नहीं कर सकता।
        [one] { $over } चाल और बच सकती थी।
       *[other] { $over } चालें और बच सकती थीं।
    }
rabbit-gave-up = इस बार गाजर नहीं मिली। जब मन हो, फिर खेलो!
rabbit-ask-jump = किधर कूदना है? { $ways } दबाओ।
rabbit-button-jump = कूदो

rabbit-blocked =
    { $way ->
        [up-left] ऊपर-बाएँ
        [up] ऊपर
        [up-right] ऊपर-दाएँ
        [left] बाएँ
        [right] दाएँ
        [down-left] नीचे-बाएँ
        [down] नीचे
       *[down-right] नीचे-दाएँ
    } रास्ता बंद है: वहाँ { $by ->
        [edge] मैप का किनारा
        [carrot] गाजर
       *[hole] बिल
    } है।
rabbit-no-jump = यहाँ से छलाँग नहीं लगेगी। ऐसे बिल के बगल में जाओ जिसके पार जगह हो।
rabbit-no-hole-to-jump =
    कूदकर पार करने के लिए { $way ->
        [up] ऊपर
        [left] बाएँ
        [right] दाएँ
       *[down] नीचे
    } कोई बिल नहीं है।
rabbit-no-landing =
    वहाँ उतरने की जगह नहीं: उस बिल के पार { $by ->
        [edge] मैप का किनारा
        [carrot] गाजर
       *[hole] एक और बिल
    } है।
rabbit-which-jump = किधर कूदना है: { $jumps }?
rabbit-jump-choice =
    { $way ->
        [up] `jw` (ऊपर)
        [left] `ja` (बाएँ)
        [right] `jd` (दाएँ)
       *[down] `js` (नीचे)
    }
rabbit-paws-full = एक बार में एक ही गाजर उठेगी। पहले इसे बिल में रखो।
rabbit-paws-empty = तुम्हारे पंजे खाली हैं। पहले गाजर उठाओ।
rabbit-no-hole = बिल अभी दूर है। पहले उसके बगल में पहुँचो।
rabbit-no-carrot = गाजर अभी दूर है। पहले उसके बगल में पहुँचो।
rabbit-for-one = खरगोश वाला गेम अकेले खेला जाता है।

rabbit-line-fails = चाल { $number } (`{ $key }`) नहीं चली जा सकती, इसलिए मैंने एक भी नहीं चली। { $why }
rabbit-line-too-long =
    एक रास्ते में ज़्यादा से ज़्यादा { $most ->
        [one] { $most } चाल हो सकती है
       *[other] { $most } चालें हो सकती हैं
    }, { $moves } नहीं।
rabbit-unreadable = चाल { $typed } मुझे समझ नहीं आई। ऊपर के लिए `w` लिखो, बाएँ `a`, नीचे `s`, दाएँ `d`, तिरछे के लिए इनमें से दो एक साथ, कूदने के लिए `j`, और उठाने या रखने के लिए `p`।

rabbit-meaning-step =
    { $way ->
        [up-left] ऊपर-बाएँ
        [up] ऊपर
        [up-right] ऊपर-दाएँ
        [left] बाएँ
        [right] दाएँ
        [down-left] नीचे-बाएँ
        [down] नीचे
       *[down-right] नीचे-दाएँ
    } चलो
rabbit-meaning-named-jump =
    { $way ->
        [up] ऊपर
        [left] बाएँ
        [right] दाएँ
       *[down] नीचे
    } कूदो
rabbit-meaning-jump = कूदो
rabbit-meaning-pick = गाजर उठाओ
rabbit-meaning-drop = गाजर रखो
rabbit-meaning-line =
    { $moves ->
        [one] { $moves } चाल
       *[other] { $moves } चालें
    }

rabbit-hint =
    { $meaning } (टाइप करना हो तो `{ $key }`)। यहाँ से { $moves ->
        [one] { $moves } चाल
       *[other] { $moves } चालों
    } में जीत मिल सकती है।
rabbit-review-title = रिव्यू · सबसे छोटा रास्ता
rabbit-review-slip = सबसे छोटा रास्ता तुमसे पहली बार चाल { $number } पर छूटा। वहाँ बेहतर चाल थी: { $better }।
rabbit-review-slip-by = चाल { $number } तक सबसे छोटा रास्ता तुमसे छूट चुका था।
rabbit-review-no-slip = तुमने एक भी चाल बेकार नहीं की!

rabbit-words-you = तुम पंक्ति { $row } (कुल { $rows }), कॉलम { $column } (कुल { $columns }) पर हो।
rabbit-words-carrots =
    { $count ->
        [one] { $count } गाजर: { $places }।
       *[other] { $count } गाजरें, पास वाली पहले: { $places }।
    }
rabbit-words-holes =
    { $count ->
        [one] { $count } बिल: { $places }।
       *[other] { $count } बिल, पास वाले पहले: { $places }।
    }
rabbit-words-place = पंक्ति { $row } कॉलम { $column } ({ $offset })
rabbit-words-leg =
    { $cells } { $way ->
        [up] ऊपर
        [left] बाएँ
        [right] दाएँ
       *[down] नीचे
    }
rabbit-words-blocked = { $ways } नहीं जाया जा सकता।
rabbit-words-jumps = { $ways } कूदा जा सकता है।
rabbit-words-way =
    { $way ->
        [up-left] ऊपर-बाएँ
        [up] ऊपर
        [up-right] ऊपर-दाएँ
        [left] बाएँ
        [right] दाएँ
        [down-left] नीचे-बाएँ
        [down] नीचे
       *[down-right] नीचे-दाएँ
    }
rabbit-words-fetch = किसी गाजर के बगल में पहुँचो।
rabbit-words-pick = यहाँ से गाजर उठाई जा सकती है।
rabbit-words-carry = अब किसी बिल के बगल में पहुँचो।
rabbit-words-drop = यहाँ से गाजर बिल में रखी जा सकती है।
rabbit-words-review =
    यह मैप { $par ->
        [one] { $par } चाल
       *[other] { $par } चालों
    } में हल हो सकता है। तुम्हारी चालें: { $moves }।
rabbit-button-step =
    { $way ->
        [up-left] ऊपर-बाएँ
        [up] ऊपर
        [up-right] ऊपर-दाएँ
        [left] बाएँ
        [right] दाएँ
        [down-left] नीचे-बाएँ
        [down] नीचे
       *[down-right] नीचे-दाएँ
    }
rabbit-button-pick = उठाओ
rabbit-button-drop = रखो

garden-heading =
    { $difficulty ->
        [hard] मुश्किल बगीचा
        [normal] नॉर्मल बगीचा
       *[easy] आसान बगीचा
    }
garden-lesson = बर्फ़ ({ $ice }) जहाँ तक है, तुम्हें फिसलाकर ले जाती है। झाड़ियाँ ({ $hedge }) रास्ता रोकती हैं।
rabbit-blocked-by-hedge = रास्ते में झाड़ी है।
rabbit-blocked-by-corners = दो सटी झाड़ियों के बीच से निकलने की जगह नहीं है।
rabbit-hedge-behind-hole = वहाँ उतरने की जगह नहीं: उस बिल के पार झाड़ी है।
garden-words-slide = { $way } जाने पर बर्फ़ पंक्ति { $row }, कॉलम { $column } तक ले जाएगी।
garden-words-hedges = झाड़ियाँ: { $rows }।
garden-words-ice = बर्फ़: { $rows }।
garden-words-row = पंक्ति { $row } (कॉलम { $columns })

trail-title = लेवल { $level }/{ $levels } · { $chapter }
trail-hint-cost-a-star = तुमने हिंट लिया था, इसलिए तीसरे स्टार के लिए फिर खेलो।
trail-end = 🏆 यह सफ़र का आखिरी लेवल था!
