## Seats

name-computer = कंप्यूटर
name-forgotten = गुमनाम

## Buttons

button-more = और देखें
button-route = रास्ता लिखें
button-undo = चाल वापस
button-try-again = फिर खेलें
button-harder = मुश्किल मैप
button-hint = हिंट
button-resign = हार मानें
button-offer-draw = ड्रॉ ऑफ़र करें
button-accept-draw = ड्रॉ मंज़ूर
button-next-game = अगला गेम
button-everybody-plays = सब खेलेंगे
button-everybody-plays-on = सब खेलेंगे ✓

## Parts of a title


## Deadlines

duration-seconds = { $count } सेकंड
duration-minutes = { $count } मिनट
duration-hours = { $count ->
    [one] { $count } घंटा
   *[other] { $count } घंटे
}

## A challenge

challenge-not-yours = यह चैलेंज किसी और के लिए है।

## A lobby

lobby-opener-only = लॉबी { $opener } ने खोली है, यह सिर्फ़ उनके हाथ में है।
lobby-too-few = खेलने के लिए { $least ->
    [2] दो
   *[other] { $least }
} खिलाड़ी चाहिए। किसी के जुड़ने का इंतज़ार करें।

## News on a board

notice-resigned = { $name } ने हार मान ली।
notice-timed-out = { $name } का समय खत्म हो गया।
notice-back = { $name } की वापसी।
draw-offered = { $name } ने ड्रॉ ऑफ़र किया है।
rematch-wanted = { $name } को रीमैच चाहिए।

## The score of several games

series-ready = { $name } अगले गेम के लिए तैयार।
score-of = { $name } { $wins }
score-series = बेस्ट ऑफ़ { $games }: { $wins }।
score-after-a-win = { $score } पिछला गेम { $name } ने जीता।

## An end with no winner

because-idle = समय खत्म हो गया
because-stopped = मॉडरेटर ने इसे रोक दिया
because-stopped-by = { $name } ने इसे रोक दिया

## Refusals

nothing-due = अभी समय पूरा नहीं हुआ है।
hint-not-in-this-game = इस गेम में हिंट नहीं हैं।
rematch-opponent-left = आपके विरोधी ने गेम छोड़ दिया है।
review-none = इस गेम में रिव्यू नहीं है।

button-challenge-a-friend = दोस्त को चैलेंज करें
challenge-whom = आपको किसके साथ खेलना है?
heading-with = { $heading } · { $rule }
button-stand-in = जगह लें
button-join-next = अगले मैच में जुड़ें
notice-stands-in = { $name } ने एक गैरहाज़िर खिलाड़ी की जगह ली।
