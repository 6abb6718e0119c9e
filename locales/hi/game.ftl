# Model-translated from locales/en.
# Glossary. A player is आप; what a player did is told with ने or a noun, so it needs no gender.
# game गेम, match मैच, board बोर्ड, move चाल, turn बारी, challenge चैलेंज, opponent विरोधी,
# draw ड्रॉ, resign हार मानना, hint हिंट, review रिव्यू, look लुक, away गैरहाज़िर, lobby लॉबी,
# thread थ्रेड, member मेंबर, permission परमिशन, rating रेटिंग, season सीज़न, streak स्ट्रीक,
# title खिताब, series सीरीज़, bracket ब्रैकेट, seed in a tournament वरीयता.
# hand हाथ, hit वार, split बाँटना, dead (a hand) आउट, out (a Chopsticks player) बाहर.
# run रन, wicket विकेट, over ओवर, ball गेंद, innings पारी, batter बैटर, bowler बॉलर, odd ऑड,
# even ईवन, toss टॉस, target टारगेट, side टीम, the common कॉमन.
# rabbit खरगोश, map मैप, daily डेली, carrot गाजर, hole बिल, jump छलाँग (कूदना), route रास्ता,
# par लक्ष्य, seed of a map सीड.

verbatim = { $text }
list-comma = { $rest }, { $next }
list-and = { $rest } और { $last }
list-or = { $rest } या { $last }
game-over = यह गेम खत्म हो चुका है।

## Buttons

control-accept = मंज़ूर
control-decline = नामंज़ूर
control-join = जुड़ें
control-leave = छोड़ें
control-start = शुरू करें
control-change-sides = टीम बदलें
control-play-computer = कंप्यूटर से खेलें
control-back = मैं हाज़िर
control-rematch = रीमैच
control-new-map = नया मैप
control-review = रिव्यू
control-share = शेयर करें
