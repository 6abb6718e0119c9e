rabbit-title = खरगोश
rabbit-option-carrots = कितनी गाजरें (डिफ़ॉल्ट: 3)
rabbit-option-holes = कितने बिल (डिफ़ॉल्ट: 2)
rabbit-option-goal = पहली गाजर घर लानी है (डिफ़ॉल्ट), या सारी
rabbit-goal-first = पहली (first)
rabbit-goal-all = सारी (all)
rabbit-difficulty-easy = आसान (easy)
rabbit-difficulty-normal = नॉर्मल (normal)
rabbit-difficulty-hard = मुश्किल (hard)
rabbit-figure-played = मैप खेले

## Refused options

rabbit-no-room = साइज़ { $size } के मैप में गाजर और बिल मिलाकर { $room } की जगह है, { $asked } की नहीं। गिनती घटाएँ, या बड़ा मैप लें।
rabbit-too-much-above-easy = `difficulty: { $difficulty }` में `size` की सीमा { $size } है, `carrots` की { $carrots } और `holes` की { $holes }। इन्हें घटाएँ, या `difficulty: easy` चुनें।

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
rabbit-seed = सीड { $seed }
rabbit-picked = गाजर मिल गई!
rabbit-ask-jump = किधर कूदना है? { $ways } दबाएँ।
rabbit-button-jump = कूदें

## Refused moves

rabbit-which-jump = कौन-सी छलाँग: { $jumps }?
rabbit-jump-choice =
    { $way ->
        [up] `jw` (ऊपर)
        [left] `ja` (बाएँ)
        [right] `jd` (दाएँ)
       *[down] `js` (नीचे)
    }
rabbit-for-one = खरगोश अकेले खेलने का गेम है।

## Typed moves


## What a move does

rabbit-meaning-named-jump =
    { $way ->
        [up] ऊपर
        [left] बाएँ
        [right] दाएँ
       *[down] नीचे
    } कूदें
rabbit-meaning-jump = कूदें
rabbit-meaning-drop = गाजर डालें
rabbit-meaning-line =
    { $moves ->
        [one] { $moves } चाल
       *[other] { $moves } चालें
    }

## Hints and reviews


## The board in words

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
rabbit-blocked-by-hedge = रास्ते में झाड़ी है।
rabbit-blocked-by-corners = दो सटी हुई झाड़ियों के बीच से नहीं निकल सकते।
garden-words-slide = { $way } जाने पर पंक्ति { $row }, कॉलम { $column } तक फिसलेंगे।
garden-words-hedges = झाड़ियाँ: { $rows }।
garden-words-ice = बर्फ़: { $rows }।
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
trail-hint-cost-a-star = आपने हिंट लिया था, इसलिए तीसरे स्टार के लिए फिर खेलें।
trail-end = 🏆 यह सफ़र का आखिरी लेवल था!

