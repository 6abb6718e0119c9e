chopsticks-title = चॉपस्टिक्स
chopsticks-rollover = रोलओवर (rollover)
chopsticks-cutoff = कटऑफ़ (cutoff)

## The board

chopsticks-draw-agreed = 🤝 { $names } ड्रॉ पर राज़ी।

## The hands in words

chopsticks-numbered = खिलाड़ी { $number } ({ $name })
chopsticks-is-out = { $name } बाहर: बाएँ हाथ में { $left } और दाएँ में { $right }।

## Buttons


## An attack in full


## Refused moves

chopsticks-no-such-player = खिलाड़ी का नंबर 1 से 4 होता है, { $player } नहीं।
chopsticks-split-same = आपके पास पहले से { $hands } हैं।
chopsticks-split-try = { $why } { $splits } आज़माएँ।

## Hints


## The review

chopsticks-review-title = रिव्यू · गेम के निर्णायक पल
chopsticks-review-move = 🔎 चाल { $number }: { $players }।
chopsticks-review-gave-up = { $name } ने गेम छोड़ दिया।

chopsticks-option-splits = उँगलियाँ बाँटने का घरेलू नियम (डिफ़ॉल्ट: जैसे चाहें बाँटें)
chopsticks-splits-free = जैसे चाहें बाँटें
chopsticks-splits-no-empty = बाँटने पर कोई हाथ खाली न हो
chopsticks-splits-even = सिर्फ़ बराबर बाँटें
chopsticks-splits-none = बाँटना मना
