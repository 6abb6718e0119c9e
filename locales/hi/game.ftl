verbatim = { $text }
list-comma = { $rest }, { $next }
list-and = { $rest } और { $last }
list-or = { $rest } या { $last }
list-and-more = { $names } और { $more } अन्य
bold = {"**"}{ $text }**
heading-with = { $heading } · { $rule }
game-over = यह गेम खत्म हो चुका है।
option-not-a-number = `{ $option }` में बिना दशमलव वाला नंबर लिखो।
option-out-of-range = { $option } में { $least } से { $most } तक चलेगा, { $given } नहीं।
option-unknown-word = `{ $option }` में { $allowed } चलेगा, { $given } नहीं।
move-too-long = यह बहुत लंबा है। एक चाल में ज़्यादा से ज़्यादा { $most } अक्षर लिखो।

control-accept = मंज़ूर
control-decline = मना करो
control-join = जुड़ो
control-leave = छोड़ो
control-start = शुरू करो
control-shuffle = टीमें शफ़ल करो
control-change-sides = साइड बदलो
control-play-computer = कंप्यूटर से खेलो
control-back = मैं हाज़िर
control-rematch = रीमैच
control-new-map = नया मैप
control-review = रिव्यू
control-share = शेयर करो

decimal = { $whole }.{ $tenths }
