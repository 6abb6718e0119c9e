# Hindi readers know cricket, so its own words stand where the English explains them.

cricket-title = हैंड क्रिकेट
cricket-pitch = नंबर चुनकर रन बनाओ, जब तक बॉलर तुम्हारा नंबर न पकड़ ले
cricket-option-overs = एक पारी में छह-छह गेंद के कितने ओवर हों (डिफ़ॉल्ट: कोई सीमा नहीं)
cricket-option-wickets = हर बैटर के पास कितने विकेट हों (डिफ़ॉल्ट: 1)
cricket-figure-runs = रन
cricket-figure-best-score = बेस्ट स्कोर
cricket-figure-average = औसत
cricket-figure-strike-rate = स्ट्राइक रेट
cricket-figure-wickets = विकेट लिए
# Buttons beside the game's own, so they must not begin with its name.
cricket-table-runs = रन (हैंड क्रिकेट)
cricket-table-wickets = विकेट (हैंड क्रिकेट)
cricket-help =
    {""}**🏏 हैंड क्रिकेट**
    यह अंदाज़े का खेल है! एक की बैटिंग, दूसरे की बॉलिंग। हर गेंद पर दोनों चुपके से 1 से 6 तक का एक नंबर चुनो।
    🏃 **अलग नंबर:** बैटर को अपने नंबर जितने रन मिलते हैं।
    💥 **एक जैसे नंबर:** विकेट गिरा, बैटर आउट।
    फिर पारी बदलती है, और **जिसके रन ज़्यादा, उसकी जीत।** स्कोर `14/1` यानी 1 विकेट पर 14 रन।
    दो टीमों में ज़्यादा से ज़्यादा 23 दोस्त खेल सकते हैं।
    -# चाल टाइप करनी हो तो `/move` में वही लिखो जो उसके बटन पर है।

cricket-heading-super-over = हैंड क्रिकेट · सुपर ओवर { $number }
cricket-wickets-each = हर बैटर को { $wickets } विकेट
cricket-overs = { $overs } ओवर ({ $balls } गेंदें)
cricket-everybody-plays = सब खेलेंगे

# Any of these may be 1 or several, so no verb may agree with them in the messages that take them.
cricket-runs = { $runs } रन
cricket-balls = { $balls } गेंद
cricket-wickets = { $wickets } विकेट
cricket-wickets-and-balls = { $balls ->
    [one] { $wickets } और { $balls } गेंद
   *[other] { $wickets } और { $balls } गेंदें
}

cricket-legend = `6(2)` यानी 2 गेंद में 6 रन। `1-9` यानी 9 रन देकर 1 विकेट। `*` बैटिंग पर है, `>` बॉलिंग पर, और `+` की बैटिंग दोनों टीमों से है।
cricket-runs-scored = रन बनाए: { $players }।
cricket-wickets-taken = विकेट लिए: { $players }।
cricket-score = { $side }: { $balls } में { $wickets } खोकर { $runs }।
cricket-super-over = सुपर ओवर { $number }:
cricket-over = पिछली कुछ गेंदें: { $balls }।
cricket-over-wicket = विकेट
cricket-shown = { $one } ने { $first } चुना, और { $other } ने { $second }।

cricket-button-call = { $parity ->
    [odd] ऑड
   *[even] ईवन
}
cricket-button-choose = { $role ->
    [bat] बैटिंग
   *[bowl] बॉलिंग
}
cricket-meaning-call = { $parity ->
    [odd] ऑड बोलो
   *[even] ईवन बोलो
}
cricket-meaning-choose = { $role ->
    [bat] पहले बैटिंग चुनो
   *[bowl] पहले बॉलिंग चुनो
}
cricket-meaning-show = { $number } चुनो

cricket-to-call = { $who ->
    [you] पहले बैटिंग के लिए टॉस। बोलो, ऑड या ईवन?
   *[other] पहले बैटिंग के लिए टॉस। { $name }, बोलो, ऑड या ईवन?
}
cricket-called = { $who ->
    [you] { $parity ->
        [odd] तुमने ऑड बोला।
       *[even] तुमने ईवन बोला।
    }
   *[other] { $parity ->
        [odd] { $name } ने ऑड बोला।
       *[even] { $name } ने ईवन बोला।
    }
}
cricket-tossing = { $parity ->
    [odd] { $one } और { $other }, एक-एक नंबर चुनो। जोड़ ऑड आया तो टॉस { $one } का।
   *[even] { $one } और { $other }, एक-एक नंबर चुनो। जोड़ ईवन आया तो टॉस { $one } का।
}
cricket-tossing-alone = { $parity ->
    [odd] एक नंबर चुनो। जोड़ ऑड आया तो टॉस तुम्हारा।
   *[even] एक नंबर चुनो। जोड़ ईवन आया तो टॉस तुम्हारा।
}
cricket-toss-total = { $parity ->
    [odd] { $sum }, यानी ऑड।
   *[even] { $sum }, यानी ईवन।
}
cricket-toss-won = { $who ->
    [you] { $total } तुमने टॉस जीता!
   *[other] { $total } { $name } ने टॉस जीता!
}
cricket-to-choose = { $who ->
    [you] पहले बैटिंग करनी है या बॉलिंग?
   *[other] { $name }, पहले बैटिंग करनी है या बॉलिंग?
}

cricket-ball-wicket = एक जैसे नंबर! { $bowler } को विकेट मिला, पर { $batter } की बैटिंग जारी है।
cricket-ball-bowled = आउट! { $bowler } ने { $batter } का नंबर पकड़ लिया।
cricket-ball-caught = आउट! एक जैसे नंबर, और { $bowler } ने { $batter } का विकेट ले लिया।
cricket-ball-fence = छक्का! { $batter } ने गेंद स्कूल के बाहर भेज दी।
cricket-ball-roof = छक्का! { $batter } ने गेंद छत पर पहुँचा दी।
cricket-ball-drive = चौका! { $bowler } की गेंद पर { $batter } का करारा शॉट।
cricket-ball-gap = चौका! क्या शॉट है, { $batter }!
cricket-ball-single = { $batter } ने 1 रन लिया।
cricket-ball-worked = { $runs ->
    [one] { $batter } ने { $runs } रन बनाया।
   *[other] { $batter } ने { $runs } रन बनाए।
}
cricket-ball-run = { $runs ->
    [one] { $batter } ने दौड़कर { $runs } रन लिया।
   *[other] { $batter } ने दौड़कर { $runs } रन लिए।
}
cricket-ball-zero = { $batter } ने 0 चुनकर { $bowler } का नंबर { $runs } चुरा लिया!
cricket-retires = { $batter } के हिस्से की गेंदें पूरी हुईं। आखिर में फिर बैटिंग मिल सकती है।

cricket-team = टीम { $captain }
cricket-how-to-score = बैटर का जो नंबर, उतने रन। पर बॉलर ने भी वही चुना तो विकेट! { $wickets } गिरने पर पारी बदलेगी, और जिसके रन ज़्यादा, उसकी जीत।
cricket-how-to-score-zero = बैटर का जो नंबर, उतने रन, और 0 पर बॉलर के नंबर जितने। दोनों ने एक ही नंबर चुना तो विकेट! { $wickets } गिरने पर पारी बदलेगी।
cricket-score-explained = स्कोर `{ $runs }/{ $wickets }` में पहले रन हैं, फिर गिरे विकेट।
cricket-setting = अब तक { $runs } रन, { $left } बाकी।
cricket-innings-over = { $who ->
    [you] अब पारी बदली! जीत के लिए तुम्हें { $runs } चाहिए।
   *[other] अब पारी बदली! जीत के लिए { $side } को { $runs } चाहिए।
}
cricket-chasing = टारगेट { $target }: जीत के लिए { $runs } रन और चाहिए, { $left } बाकी।
cricket-chased = { $who ->
    [you] टारगेट { $target } का था, और तुम्हारा स्कोर रहा { $runs }।
   *[other] टारगेट { $target } का था, और { $side } का स्कोर रहा { $runs }।
}
cricket-scores-level = मैच टाई! फ़ैसला सुपर ओवर से होगा: दोनों को छह-छह गेंदें, और हर बैटर को दो विकेट।
cricket-facing = { $batter } की बैटिंग, { $bowler } की बॉलिंग। एक-एक नंबर चुनो।
cricket-facing-alone = { $role ->
    [bat] तुम्हारी बैटिंग है। एक नंबर चुनो।
   *[bowl] तुम्हारी बॉलिंग है। बैटर के नंबर का अंदाज़ा लगाओ।
}
cricket-one-has-picked = { $name } ने चुन लिया। { $waiting }, नंबर चुनो!
cricket-wins-by-runs = { $who ->
    [you] 🏆 { $runs } से तुम्हारी जीत!
    [computer] कंप्यूटर { $runs } से जीता। अच्छा मुकाबला रहा!
   *[other] 🏆 { $runs } से { $side } की जीत!
}
cricket-wins-by-wickets = { $who ->
    [you] 🏆 { $wickets } से तुम्हारी जीत!
    [computer] कंप्यूटर { $wickets } से जीता। अच्छा मुकाबला रहा!
   *[other] 🏆 { $wickets } से { $side } की जीत!
}
cricket-wins-by-forfeit = 🏆 { $side } की जीत, क्योंकि विरोधी ने मैच छोड़ दिया।

cricket-unreadable = चाल { $typed } मुझे समझ नहीं आई। वही लिखो जो किसी बटन पर है, जैसे कोई नंबर।
cricket-no-such-pick = 1 से 6 तक का नंबर चुनो, { $number } नहीं।
cricket-pick-is-final = तुमने नंबर चुन लिया है, अब वह नहीं बदलेगा। विरोधी का इंतज़ार करो।
cricket-not-your-turn = अभी तुम्हारी बारी नहीं है। किसकी है, बोर्ड पर देखो।
cricket-call-first = पहले टॉस होगा। ऑड या ईवन बोलो।
cricket-choose-first = तुमने टॉस जीता! बैटिंग या बॉलिंग चुनो।
cricket-pick-now = अब नंबर चुनने की बारी है।

cricket-option-numbers = कौन-से नंबर चुने जा सकते हैं (डिफ़ॉल्ट: 1 से 6)। बैटर के 0 पर बॉलर के नंबर जितने रन
cricket-numbers-to-six = नंबर 1 से 6
cricket-numbers-to-ten = नंबर 1 से 10
cricket-numbers-from-zero = नंबर 0 से 6
cricket-pick-from = इस मैच में { $least } से { $most } तक का नंबर चुनो।

cricket-best-batter = 🏏 बेस्ट बैटर: { $name }, { $runs }।
cricket-best-bowler = 🎯 बेस्ट बॉलर: { $name }, { $wickets }।

cricket-review-title = रिव्यू · क्या तुम्हारे नंबर पकड़ना आसान था?
cricket-review-favourite = 🔎 { $name } ने { $picks } में से { $times } गेंदों पर { $number } चुना। पसंदीदा नंबर पकड़ना आसान होता है!
cricket-review-after = 🔎 { $highest } के ठीक बाद { $name } ने { $picks } में से { $times } बार { $number } चुना।
cricket-review-no-habit = { $picks ->
    [one] { $name } के चुने { $picks } नंबर में मुझे कोई पैटर्न नहीं दिखा।
   *[other] { $name } के चुने { $picks } नंबरों में मुझे कोई पैटर्न नहीं दिखा।
}
cricket-review-no-habits = मुझे किसी के नंबरों में कोई पैटर्न नहीं दिखा।
