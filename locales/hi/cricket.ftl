cricket-title = हैंड क्रिकेट
cricket-pitch = ऑड या ईवन: रन बनाएँ, जब तक बॉलर आपका नंबर न भाँप ले
cricket-option-overs = एक पारी में कितने ओवर (डिफ़ॉल्ट: कोई सीमा नहीं)
cricket-option-wickets = हर बैटर के कितने विकेट (डिफ़ॉल्ट: 1)
cricket-figure-runs = रन
cricket-figure-best-score = बेस्ट स्कोर
cricket-figure-average = औसत
cricket-figure-strike-rate = स्ट्राइक रेट
cricket-figure-wickets = विकेट
cricket-table-runs = हैंड क्रिकेट · रन
cricket-table-wickets = हैंड क्रिकेट · विकेट
cricket-help =
    {""}**🏏 हैंड क्रिकेट**
    अंदाज़े का खेल: दोनों चुपके से 1 से 6 तक का एक नंबर चुनें। पहली बैटिंग टॉस से तय होती है।
    🏃 **नंबर अलग:** बैटर को अपने नंबर जितने रन।
    💥 **नंबर एक जैसे:** विकेट गिरा, बैटर आउट।
    फिर पारी बदलती है। **जिसके रन ज़्यादा, उसकी जीत।** `14/1` यानी 1 विकेट पर 14 रन।
    लॉबी में दो टीमें, कुल 23 खिलाड़ी तक।
    -# चाल `/move` से टाइप करें: `odd`, `even`, `bat`, `bowl`, या `1` से `6`।

## The heading

cricket-heading = हैंड क्रिकेट · { $options }
cricket-heading-everybody-plays = हैंड क्रिकेट · { $options } · सब खेलेंगे
cricket-heading-super-over = हैंड क्रिकेट · सुपर ओवर { $number }
cricket-wickets-each = { $wickets } विकेट प्रति बैटर
cricket-overs-and-wickets = { $overs } ओवर, { $wickets }

## Amounts

cricket-runs = { $runs } रन
cricket-balls = { $balls } गेंद
cricket-wickets = { $wickets } विकेट
cricket-wickets-and-balls = { $balls ->
    [one] { $wickets } और { $balls } गेंद
   *[other] { $wickets } और { $balls } गेंदें
}

## The scorecard

cricket-legend = `*` बैटर, `6(2)` यानी 2 गेंद में 6 रन। `>` बॉलर, `1-9` यानी 9 रन देकर 1 विकेट। `+` की बैटिंग दोनों तरफ़ से।
cricket-score = { $side }: { $balls } में { $wickets } खोकर { $runs }।
cricket-super-over = सुपर ओवर { $number }:
cricket-over = ताज़ा ओवर: { $balls }।
cricket-over-wicket = विकेट
cricket-shown = { $one } ने { $first } दिखाया और { $other } ने { $second }।

## Buttons and suggestions

cricket-button-call = { $parity ->
    [odd] ऑड
   *[even] ईवन
}
cricket-button-choose = { $role ->
    [bat] बैटिंग
   *[bowl] बॉलिंग
}
cricket-meaning-call = { $parity ->
    [odd] ऑड बोलें
   *[even] ईवन बोलें
}
cricket-meaning-choose = { $role ->
    [bat] पहले बैटिंग चुनें
   *[bowl] पहले बॉलिंग चुनें
}
cricket-meaning-show = { $number } दिखाएँ

## The toss

cricket-to-call = टॉस में { $name } की कॉल: ऑड या ईवन?
cricket-called = { $parity ->
    [odd] { $name } ने ऑड कहा।
   *[even] { $name } ने ईवन कहा।
}
cricket-tossing = टॉस { $one } और { $other } के बीच। { $picks }
cricket-toss-won = { $parity ->
    [odd] { $sum }, यानी ऑड: { $name } ने टॉस जीता।
   *[even] { $sum }, यानी ईवन: { $name } ने टॉस जीता।
}
cricket-to-choose = { $name } का फ़ैसला: बैटिंग या बॉलिंग?
cricket-chose = { $parity ->
    [odd] { $role ->
        [bat] { $sum }, यानी ऑड: { $name } ने टॉस जीतकर बैटिंग चुनी।
       *[bowl] { $sum }, यानी ऑड: { $name } ने टॉस जीतकर बॉलिंग चुनी।
    }
   *[even] { $role ->
        [bat] { $sum }, यानी ईवन: { $name } ने टॉस जीतकर बैटिंग चुनी।
       *[bowl] { $sum }, यानी ईवन: { $name } ने टॉस जीतकर बॉलिंग चुनी।
    }
}

## A ball

cricket-ball-wicket = विकेट! { $bowler } को मिला, पर { $batter } की बैटिंग जारी।
cricket-ball-bowled = आउट! { $bowler } ने { $batter } की गिल्लियाँ उड़ा दीं।
cricket-ball-caught = आउट! { $bowler } ने खुद लपका { $batter } का कैच।
cricket-ball-fence = छक्का! { $batter } ने { $bowler } की गेंद स्कूल के पार भेजी।
cricket-ball-roof = छक्का! { $batter } ने गेंद छत पर पहुँचा दी।
cricket-ball-drive = चौका! { $bowler } की गेंद पर { $batter } की कवर ड्राइव।
cricket-ball-gap = चौका! { $batter } ने गैप ढूँढ लिया।
cricket-ball-single = { $batter } ने एक रन चुराया।
cricket-ball-worked = { $runs ->
    [one] { $batter } ने { $bowler } की गेंद पर { $runs } रन लिया।
   *[other] { $batter } ने { $bowler } की गेंद पर { $runs } रन लिए।
}
cricket-ball-run = { $runs ->
    [one] { $batter } ने दौड़कर { $runs } रन बटोरा।
   *[other] { $batter } ने दौड़कर { $runs } रन बटोरे।
}
cricket-retires = { $batter } रिटायर, आखिर में वापसी मुमकिन।

## How the match stands

cricket-team = टीम { $captain }
cricket-how-to-score = बैटर का जो नंबर, उतने रन। दोनों नंबर बराबर हुए तो विकेट।
cricket-setting = अब तक { $runs } रन, { $left } बाकी।
cricket-innings-over = पारी खत्म। टारगेट { $target }: { $side } को जीत के लिए { $target } रन चाहिए।
cricket-chasing = टारगेट { $target }: जीत के लिए { $runs } रन और चाहिए, { $left } बाकी।
cricket-chased = { $runs ->
    [1] टारगेट { $target }: { $side } ने { $runs } रन बनाया।
   *[other] टारगेट { $target }: { $side } ने { $runs } रन बनाए।
}
cricket-scores-level = स्कोर बराबर! अब सुपर ओवर: छह गेंदें, हर बैटर के दो विकेट।
cricket-facing = स्ट्राइक पर { $batter }, बॉलिंग पर { $bowler }। { $picks }
cricket-both-pick = दोनों नंबर चुनें।
cricket-one-has-picked = { $name } ने चुन लिया। { $waiting } का इंतज़ार।
cricket-wins-by-runs = { $when ->
    [super-over] 🏆 सुपर ओवर में { $side } की { $runs } रन से जीत!
   *[match] 🏆 { $side } की { $runs } रन से जीत!
}
cricket-wins-by-wickets = { $when ->
    [super-over] 🏆 सुपर ओवर में { $side } की { $wickets } विकेट से जीत!
   *[match] 🏆 { $side } की { $wickets } विकेट से जीत!
}
cricket-wins-by-forfeit = 🏆 विरोधी के हटने से { $side } की जीत!

## Refused moves

cricket-unreadable = चाल { $typed } समझ नहीं आई। चालें हैं `odd`, `even`, `bat`, `bowl` और `1` से `6`।
cricket-no-such-pick = 1 से 6 तक का नंबर चुनें, { $number } नहीं।
cricket-pick-is-final = आपका नंबर लॉक हो गया, अब नहीं बदलेगा। विरोधी के नंबर का इंतज़ार करें।
cricket-not-your-turn = अभी आपकी बारी नहीं है। किसकी है, बोर्ड पर देखें।
cricket-call-first = पहले टॉस होगा: `odd` या `even` बोलें।
cricket-choose-first = आपने टॉस जीता है: `bat` या `bowl` चुनें।
cricket-pick-now = अब नंबर दिखाना है: `1` से `6` में से चुनें।

cricket-option-numbers = कौन से नंबर चुन सकते हैं (डिफ़ॉल्ट: 1 से 6)। बैटर के 0 पर बॉलर के नंबर जितने रन
cricket-numbers-to-six = नंबर 1 से 6
cricket-numbers-to-ten = नंबर 1 से 10
cricket-numbers-from-zero = नंबर 0 से 6
cricket-pick-from = इस मैच में { $least } से { $most } तक का नंबर चुनें।
cricket-how-to-score-zero = बैटर का जो नंबर, उतने रन; 0 पर बॉलर के नंबर जितने। नंबर बराबर हुए तो विकेट।
cricket-ball-zero = { $batter } ने 0 दिखाकर { $bowler } का { $runs } चुरा लिया!
cricket-best-batter = 🏏 बेस्ट बैटर: { $name }, { $runs }।
cricket-best-bowler = 🎯 बेस्ट बॉलर: { $name }, { $runs } देकर { $wickets }।
cricket-review-title = रिव्यू · नंबरों ने क्या राज़ खोले
cricket-review-favourite = 🔎 { $name } ने { $picks } में से { $times } गेंदों पर { $number } चुना। पसंदीदा नंबर भाँपना आसान होता है।
cricket-review-after = 🔎 { $highest } के ठीक बाद { $name } ने { $picks } में से { $times } बार { $number } चुना।
cricket-review-no-habit = { $picks ->
    [one] { $picks } गेंद में { $name } की कोई साफ़ आदत नहीं दिखी।
   *[other] { $picks } गेंदों में { $name } की कोई साफ़ आदत नहीं दिखी।
}
cricket-review-no-habits = किसी के नंबरों में कोई साफ़ आदत नहीं दिखी।
