cricket-title = हैंड क्रिकेट
cricket-figure-runs = रन
cricket-figure-best-score = बेस्ट स्कोर

## The heading

cricket-heading-super-over = हैंड क्रिकेट · सुपर ओवर { $number }
cricket-wickets-each = { $wickets } विकेट प्रति बैटर

## Amounts

cricket-runs = { $runs } रन
cricket-balls = { $balls } गेंद
cricket-wickets = { $wickets } विकेट
cricket-wickets-and-balls = { $balls ->
    [one] { $wickets } और { $balls } गेंद
   *[other] { $wickets } और { $balls } गेंदें
}

## The scorecard

cricket-score = { $side }: { $balls } में { $wickets } खोकर { $runs }।
cricket-super-over = सुपर ओवर { $number }:
cricket-over-wicket = विकेट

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

## The toss


## A ball

cricket-ball-roof = छक्का! { $batter } ने गेंद छत पर पहुँचा दी।
cricket-ball-run = { $runs ->
    [one] { $batter } ने दौड़कर { $runs } रन बटोरा।
   *[other] { $batter } ने दौड़कर { $runs } रन बटोरे।
}

## How the match stands

cricket-team = टीम { $captain }
cricket-setting = अब तक { $runs } रन, { $left } बाकी।
cricket-chasing = टारगेट { $target }: जीत के लिए { $runs } रन और चाहिए, { $left } बाकी।

## Refused moves


cricket-option-numbers = कौन से नंबर चुन सकते हैं (डिफ़ॉल्ट: 1 से 6)। बैटर के 0 पर बॉलर के नंबर जितने रन
cricket-numbers-to-six = नंबर 1 से 6
cricket-numbers-to-ten = नंबर 1 से 10
cricket-numbers-from-zero = नंबर 0 से 6
cricket-best-batter = 🏏 बेस्ट बैटर: { $name }, { $runs }।
cricket-review-after = 🔎 { $highest } के ठीक बाद { $name } ने { $picks } में से { $times } बार { $number } चुना।
