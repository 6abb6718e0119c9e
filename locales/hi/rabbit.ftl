rabbit-title = खरगोश
rabbit-pitch = मिस्टर बनी की गाजर कम से कम चालों में घर पहुँचाएँ
rabbit-option-size = एक पंक्ति में कितने खाने (डिफ़ॉल्ट: 10; फ़ोन पर 28 दिखते हैं)
rabbit-option-carrots = कितनी गाजरें (डिफ़ॉल्ट: 3)
rabbit-option-holes = कितने बिल (डिफ़ॉल्ट: 2)
rabbit-option-goal = पहली गाजर घर लानी है (डिफ़ॉल्ट), या सारी
rabbit-option-difficulty = आसान (डिफ़ॉल्ट); नॉर्मल में प्लान चाहिए; मुश्किल में सारी गाजरें और छलाँगें
rabbit-goal-first = पहली (first)
rabbit-goal-all = सारी (all)
rabbit-difficulty-easy = आसान (easy)
rabbit-difficulty-normal = नॉर्मल (normal)
rabbit-difficulty-hard = मुश्किल (hard)
rabbit-figure-played = मैप खेले
rabbit-figure-won = मैप जीते
rabbit-figure-at-par = लक्ष्य पर
rabbit-help =
    ## 🐇 खरगोश
    आप हैं मिस्टर बनी, `r`। **गाजर `c` उठाएँ और बिल `O` में डालें।**
    ```
    r - - c - - O
    ```
    जैसे: ➡️ ➡️ 🥕 ➡️ ➡️ ➡️ 🕳️
    तीरों से चलें। 🥕 से बगल की गाजर उठाएँ, 🕳️ से बगल के बिल में डालें। तिरछा भी चलेगा। **कूदें** से एक बिल सीधे पार करें।
    {""}**लक्ष्य** यानी जीत की सबसे कम चालें। उतने में जीते तो ⭐⭐⭐।
    रास्ता लिखें: `w` `a` `s` `d` चलना, `wd` ↗️, `j` कूदना, `p` उठाना या डालना।
    `/daily` में रोज़ सबके लिए एक मैप।

## Refused options

rabbit-count-out-of-range = साइज़ { $size } के मैप पर `{ $option }` में { $least } से { $most } तक चलेगा, { $given } नहीं।
rabbit-no-room = साइज़ { $size } के मैप में गाजर और बिल मिलाकर { $room } की जगह है, { $asked } की नहीं। गिनती घटाएँ, या बड़ा मैप लें।
rabbit-too-many-for-all =
    `goal: all` में ज़्यादा से ज़्यादा { $most ->
        [one] { $most } गाजर चलेगी
       *[other] { $most } गाजरें चलेंगी
    }, { $asked } नहीं।
rabbit-too-much-above-easy = `difficulty: { $difficulty }` में `size` की सीमा { $size } है, `carrots` की { $carrots } और `holes` की { $holes }। इन्हें घटाएँ, या `difficulty: easy` चुनें।
rabbit-hard-needs-all = `difficulty: hard` में सारा खेल गाजरों के क्रम का है, इसलिए `goal: all` चाहिए, और `carrots` कम से कम { $carrots }।

## The board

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
rabbit-moves-and-par = चालें { $moves } · लक्ष्य { $par }
rabbit-home = घर में { $home }/{ $all }
rabbit-seed = सीड { $seed }
rabbit-dealt = आप हैं { $rabbit }।
rabbit-stepped =
    एक कदम { $way ->
        [up-left] ऊपर-बाएँ
        [up] ऊपर
        [up-right] ऊपर-दाएँ
        [left] बाएँ
        [right] दाएँ
        [down-left] नीचे-बाएँ
        [down] नीचे
       *[down-right] नीचे-दाएँ
    }।
rabbit-jumped =
    { $way ->
        [up] ऊपर
        [left] बाएँ
        [right] दाएँ
       *[down] नीचे
    } छलाँग लगाई।
rabbit-picked = गाजर मिल गई!
rabbit-dropped = एक घर पहुँची!
rabbit-undone = एक चाल वापस ली।
rabbit-next-fetch = गाजर { $carrot } उठाएँ।
rabbit-next-drop = इसे बिल { $hole } में डालें।
rabbit-won =
    आपकी जीत! { $moves ->
        [one] { $moves } चाल
       *[other] { $moves } चालों
    } में घर, { $over ->
        [0] ठीक लक्ष्य पर
       *[other] लक्ष्य से { $over } ज़्यादा
    }।
rabbit-gave-up = मिस्टर बनी भूखे ही घर लौटे।
rabbit-ask-jump = किधर कूदना है? { $ways } दबाएँ।
rabbit-button-jump = कूदें

## Refused moves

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
        [edge] आँगन की दीवार
        [carrot] गाजर
       *[hole] बिल
    } है।
rabbit-no-jump = कूदने के लिए ठीक सामने बिल और उसके पीछे खाली जगह चाहिए।
rabbit-no-hole-to-jump =
    कूदने के लिए { $way ->
        [up] ऊपर
        [left] बाएँ
        [right] दाएँ
       *[down] नीचे
    } कोई बिल नहीं है।
rabbit-no-landing =
    उस बिल के पीछे { $by ->
        [edge] आँगन की दीवार
        [carrot] गाजर
       *[hole] बिल
    } है।
rabbit-which-jump = कौन-सी छलाँग: { $jumps }?
rabbit-jump-choice =
    { $way ->
        [up] `jw` (ऊपर)
        [left] `ja` (बाएँ)
        [right] `jd` (दाएँ)
       *[down] `js` (नीचे)
    }
rabbit-paws-full = एक बार में एक ही गाजर। पहले इसे बिल में डालें।
rabbit-paws-empty = पंजे खाली हैं। पहले गाजर उठाएँ।
rabbit-no-hole = पास में कोई बिल नहीं। गाजर डालने के लिए बिल के बगल में जाएँ।
rabbit-no-carrot = पास में कोई गाजर नहीं। गाजर के बगल में जाएँ।
rabbit-for-one = खरगोश अकेले खेलने का गेम है।

## Typed moves

rabbit-line-fails = चाल { $number }, `{ $key }`, अटक गई, इसलिए एक भी नहीं चली गई। { $why }
rabbit-line-too-long =
    एक लाइन में ज़्यादा से ज़्यादा { $most ->
        [one] { $most } चाल आती है
       *[other] { $most } चालें आती हैं
    }, { $moves } नहीं।
rabbit-unreadable = चाल { $typed } समझ नहीं आई। `w` `a` `s` `d` से चलें, `wd` वगैरह से तिरछा चलें, `j` से कूदें और `p` से उठाएँ या डालें।

## What a move does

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
    } चलें
rabbit-meaning-named-jump =
    { $way ->
        [up] ऊपर
        [left] बाएँ
        [right] दाएँ
       *[down] नीचे
    } कूदें
rabbit-meaning-jump = कूदें
rabbit-meaning-pick = गाजर उठाएँ
rabbit-meaning-drop = गाजर डालें
rabbit-meaning-line =
    { $moves ->
        [one] { $moves } चाल
       *[other] { $moves } चालें
    }

## Hints and reviews

rabbit-hint =
    { $meaning }: `{ $key }`। सबसे छोटा रास्ता यहीं से है: { $moves ->
        [one] { $moves } चाल
       *[other] { $moves } चालों
    } में जीत।
rabbit-review-title = रिव्यू · सबसे छोटा रास्ता

## The board in words

rabbit-words-you = आप { $size } गुणा { $size } के मैप में पंक्ति { $row }, कॉलम { $column } पर हैं।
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
rabbit-words-blocked = रास्ता बंद: { $ways }।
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
rabbit-words-fetch = किसी गाजर के बगल में जाएँ।
rabbit-words-pick = गाजर पहुँच में है।
rabbit-words-carry = गाजर को बिल तक ले जाएँ।
rabbit-words-drop = गाजर डालने के लिए बिल पहुँच में है।
rabbit-words-review =
    { $par ->
        [one] { $par } चाल लगती है
       *[other] { $par } चालें लगती हैं
    }। इस गेम की चालें: { $moves }।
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
rabbit-button-pick = उठाएँ
rabbit-button-drop = डालें

rabbit-option-map = खुला आँगन (डिफ़ॉल्ट), या झाड़ियों और बर्फ़ वाला बगीचा
rabbit-map-yard = आँगन (yard)
rabbit-map-garden = बगीचा (garden)
garden-has-its-own = बगीचा हमेशा 10×10 का होता है, और गाजरें और बिल उसकी कठिनाई से तय होते हैं। `{ $option }` हटाएँ, या `map: yard` चुनें।
garden-takes-all = बगीचे में सारी गाजरें घर पहुँचानी होती हैं। `goal` हटाएँ, या `map: yard` चुनें।
garden-heading =
    { $difficulty ->
        [hard] मुश्किल बगीचा
        [normal] नॉर्मल बगीचा
       *[easy] आसान बगीचा
    }
garden-board-title =
    { $difficulty ->
        [hard] मुश्किल बगीचा · { $name }
        [normal] नॉर्मल बगीचा · { $name }
       *[easy] आसान बगीचा · { $name }
    }
garden-lesson = बर्फ़ { $ice } पर कदम रखते ही आप फिसलेंगे।
rabbit-slid =
    { $cells } खाने { $way } फिसले, { $by ->
        [edge] दीवार तक
        [carrot] गाजर तक
        [hole] बिल तक
        [hedge] झाड़ी तक
        [corners] दो झाड़ियों तक
       *[stone] बर्फ़ के पार
    }।
rabbit-blocked-by-hedge = रास्ते में झाड़ी है।
rabbit-blocked-by-corners = दो सटी हुई झाड़ियों के बीच से नहीं निकल सकते।
rabbit-hedge-behind-hole = उस बिल के पीछे झाड़ी है।
garden-words-you = आप { $rows } में से पंक्ति { $row }, और { $columns } में से कॉलम { $column } पर हैं।
garden-words-slide = { $way } जाने पर पंक्ति { $row }, कॉलम { $column } तक फिसलेंगे।
garden-words-hedges = झाड़ियाँ: { $rows }।
garden-words-ice = बर्फ़: { $rows }।
garden-words-row = पंक्ति { $row } में कॉलम { $columns }
trail-title = लेवल { $level }/{ $levels } · { $chapter }
trail-chapter =
    { $chapter ->
        [carrying] गाजर ले जाना
        [jumping] कूदना
        [hedges] झाड़ियाँ
        [ice] बर्फ़
        [stopping] बर्फ़ पर रुकना
       *[order] पहले कौन-सी गाजर?
    }
trail-lesson =
    { $chapter ->
        [carrying] गाजर के बगल में 🥕 दबाएँ, बिल के बगल में 🕳️। लक्ष्य जितनी चालों में जीते तो तीन स्टार।
        [jumping] “कूदें” से एक बिल सीधे पार करें।
        [hedges] झाड़ी पार नहीं कर सकते, न ही दो सटी झाड़ियों के बीच से निकल सकते हैं।
        [ice] बर्फ़ पर कदम रखते ही आप एक ही चाल में फिसलकर पार हो जाएँगे।
        [stopping] फिसलते हुए किसी चीज़ से टकराए तो बर्फ़ पर ही रुकेंगे। वहाँ से मुड़ सकते हैं।
       *[order] गाजर फिसलना रोकती है, पर तभी तक जब तक आप उसे उठा न लें।
    }
trail-hint-cost-a-star = आपने हिंट लिया था, इसलिए तीसरे स्टार के लिए फिर खेलें।
trail-end = 🏆 यह सफ़र का आखिरी लेवल था!

rabbit-review-slip = आपने पहली बार चाल { $number } पर एक चाल गँवाई। वहाँ बेहतर था: { $better }।
rabbit-review-slip-by = चाल { $number } तक आपकी एक चाल बेकार जा चुकी थी।
rabbit-review-no-slip = आपने एक भी चाल नहीं गँवाई।
