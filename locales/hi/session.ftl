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
button-describe = शब्दों में
button-offer-draw = ड्रॉ ऑफ़र करें
button-accept-draw = ड्रॉ मंज़ूर
button-next-game = अगला गेम
button-everybody-plays = सब खेलेंगे
button-everybody-plays-on = सब खेलेंगे ✓
button-remove = हटाएँ

## Parts of a title

daily-title = डेली खरगोश #{ $number }
title-computer = { $level ->
    [easy] आसान कंप्यूटर
   *[normal] नॉर्मल कंप्यूटर
    [perfect] परफ़ेक्ट कंप्यूटर
}
title-hinted = हिंट लिया, रिकॉर्ड नहीं
title-chosen-seed = चुना सीड, रिकॉर्ड नहीं
title-practice = प्रैक्टिस, रिकॉर्ड नहीं

## Deadlines

deadline-challenge = चैलेंज खत्म होगा
deadline-lobby = लॉबी बंद होगी
deadline-idle = न खेलने पर खत्म
deadline-team = देर हुई तो मैं चुनूँगा
deadline-move = समय खत्म होगा
deadline-offer = ऑफ़र खत्म होगा
duration-seconds = { $count } सेकंड
duration-minutes = { $count } मिनट
duration-hours = { $count ->
    [one] { $count } घंटा
   *[other] { $count } घंटे
}

## A challenge

challenge = { $name } ने आपको चैलेंज किया है! पहली बार है? `/help` देखें।
challenge-is-yours = चैलेंज वही मंज़ूर कर सकते हैं जिन्हें आपने दिया है। वापस लेना हो तो “नामंज़ूर” दबाएँ।
challenge-not-yours = यह चैलेंज किसी और के लिए है।
challenge-unanswered = यह गेम शुरू नहीं हुआ: चैलेंज का जवाब अभी नहीं आया।

## A lobby

lobby-places = { $taken }/{ $most } जगहें भरीं।
lobby-common = दोनों तरफ़ से बैटिंग: { $name }
lobby-everybody-plays = सब खेलेंगे: बारी सबमें बँटेगी।
lobby-looking = { $opener } को खिलाड़ी चाहिए। “जुड़ें” दबाएँ!
lobby-ready = { $opener } “शुरू करें” दबाएँ, या लॉबी खुलने के एक मिनट बाद कोई भी खिलाड़ी।
lobby-not-in = आप इस लॉबी में नहीं हैं। खेलने के लिए “जुड़ें” दबाएँ।
lobby-already-in = आप पहले से इस लॉबी में हैं।
lobby-already-gone = वे अब इस लॉबी में नहीं हैं।
lobby-full = लॉबी भर चुकी है: इस गेम में { $most } जगहें हैं।
lobby-has-company = कंप्यूटर सिर्फ़ अकेले खिलाड़ी से खेलता है, और आपके साथ और लोग भी हैं।
lobby-opener-only = लॉबी { $opener } ने खोली है, यह सिर्फ़ उनके हाथ में है।
lobby-openers-minute = गेम { $opener } को शुरू करना है। लॉबी खुलने के एक मिनट बाद आपको भी यह छूट होगी।
lobby-too-few = खेलने के लिए { $least ->
    [2] दो
   *[other] { $least }
} खिलाड़ी चाहिए। किसी के जुड़ने का इंतज़ार करें।
lobby-common-has-no-side = आप कॉमन हैं: आपकी बैटिंग दोनों टीमों से होगी।
lobby-nobody-to-change-with = अभी टीम बदलने के लिए कोई और नहीं है।
lobby-still-open = यह गेम शुरू नहीं हुआ: लॉबी अभी खुली है।

## News on a board

notice-resigned = { $name } ने हार मान ली।
notice-timed-out = { $name } का समय खत्म हो गया।
notice-picked-for = { $names } का समय निकल गया।
notice-back = { $name } की वापसी।
away = गैरहाज़िर, चाल मेरे ज़िम्मे: { $names }।
away-many = गैरहाज़िर, चाल मेरे ज़िम्मे: { $count } खिलाड़ी।
draw-offered = { $name } ने ड्रॉ ऑफ़र किया है।
rematch-wanted = { $name } को रीमैच चाहिए।

## The score of several games

series-of = बेस्ट ऑफ़ { $games }।
series-ready = { $name } अगले गेम के लिए तैयार।
series-won = 🏅 सीरीज़ { $name } के नाम!
score-of = { $name } { $wins }
score = स्कोर: { $wins }।
score-series = बेस्ट ऑफ़ { $games }: { $wins }।
score-after-a-win = { $score } पिछला गेम { $name } ने जीता।
score-after-a-draw = { $score } पिछला गेम ड्रॉ रहा।

## An end with no winner

no-game-declined = गेम रद्द: चैलेंज नामंज़ूर हुआ।
no-game-withdrawn = गेम रद्द: इसे वापस ले लिया गया।
no-game-redealt = गेम रद्द: नया मैप लिया गया।
no-game = गेम रद्द: { $why }।
no-result = कोई नतीजा नहीं: { $why }।
because-idle = समय खत्म हो गया
because-stopped = मॉडरेटर ने इसे रोक दिया
because-stopped-by = { $name } ने इसे रोक दिया
because-replaced = यह रुका पड़ा था, तो नए गेम ने जगह ले ली
because-unreachable = इसका बोर्ड दिखाया नहीं जा सका
because-unplayed = दोनों तरफ़ से चाल होने से पहले ही खत्म हो गया
because-too-long = चालों की सीमा पूरी हो गई

## Refusals

nothing-due = अभी समय पूरा नहीं हुआ है।
not-playing = आप इस गेम में नहीं हैं। अपना गेम कैसे शुरू करें, `/help` में देखें।
already-begun = यह गेम शुरू हो चुका है।
button-of-an-earlier-move = वह बटन पिछली चाल का था। बोर्ड आगे बढ़ चुका है।
you-are-away = आप गैरहाज़िर हैं, इसलिए आपकी जगह मैं खेल रहा हूँ। बोर्ड पर “मैं हाज़िर” दबाएँ।
already-away = आप पहले से गैरहाज़िर हैं। फिर खेलने के लिए “मैं हाज़िर” दबाएँ।
already-out = आप पहले ही इस गेम से बाहर हैं।
not-away = आप तो हाज़िर ही हैं।
away-too-often = आपने यह गेम बहुत बार छोड़ा है, इसलिए अब आखिर तक आपकी जगह मैं खेलूँगा।
draw-not-here = यह गेम आपसी सहमति से ड्रॉ नहीं हो सकता।
draw-already-offered = आपने ड्रॉ ऑफ़र कर दिया है। ऑफ़र विरोधी की चाल तक रहेगा।
too-late-to-redeal = नया मैप सिर्फ़ पहली चाल से पहले मिलता है। यह मैप छोड़ना हो तो `/resign` करें।
nothing-to-undo = वापस लेने के लिए कोई चाल नहीं बची।
no-second-try = इस गेम में दूसरा मौका नहीं मिलता।
hint-not-on-the-daily = डेली मैप में हिंट नहीं मिलते: सबको बराबर मौका।
hint-not-against-people = इंसान के खिलाफ़ हिंट नहीं मिलते। प्रैक्टिस के लिए कंप्यूटर से खेलें।
hint-not-in-this-game = इस गेम में हिंट नहीं हैं।
daily-no-resigning = डेली मैप में हार नहीं मानी जा सकती। यह UTC की आधी रात तक आपका इंतज़ार करेगा।
daily-played = आपने आज का मैप खेल लिया है। नया मैप UTC की आधी रात को आएगा।
over-offers-another = यह गेम खत्म हो चुका है। नया गेम इसके बोर्ड से शुरू करें।
rematch-opponent-left = आपके विरोधी ने गेम छोड़ दिया है।
rematch-already-asked = आपने एक और गेम माँगा है। विरोधी के हाँ कहते ही शुरू होगा।
review-erased = एक खिलाड़ी के डेटा मिटवाने पर उस गेम की चालें भी मिट गईं।
review-unfinished = रिव्यू सिर्फ़ खत्म हुए गेम का होता है, और डेली मैप का कभी नहीं।
review-none = इस गेम में रिव्यू नहीं है।

button-harder-computer = मुश्किल करें
button-easier = आसान करें
button-challenge-a-friend = दोस्त को चैलेंज करें
challenge-whom = आपको किसके साथ खेलना है?
challenge-from-my-dm = यह DM किसी और को नहीं दिखता। दोस्त को ऐसे सर्वर में चैलेंज करें जहाँ आप दोनों हों, या उनके साथ अपने DM में।
heading-with = { $heading } · { $rule }
button-stand-in = जगह लें
button-join-next = अगले मैच में जुड़ें
notice-stands-in = { $name } ने एक गैरहाज़िर खिलाड़ी की जगह ली।
latecomers-waiting = अगले मैच के इंतज़ार में: { $count }।
latecomer-is-playing = आप पहले से इस मैच में हैं, और अगले में भी रहेंगे।
latecomer-nobody-away = अभी कोई गैरहाज़िर नहीं है। आप अगले मैच में जुड़ सकते हैं।
