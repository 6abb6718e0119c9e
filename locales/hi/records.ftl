## Small print under a finished board

result-ratings = रेटिंग: { $changes }

## Statistics

stats-titles = 🏆 खिताब: { $titles }
button-post = पोस्ट करें

## Leaderboards

page-of = पेज { $page }/{ $pages }

## Settings

settings-time = चाल का समय: { $wait }
settings-time-default = चाल का समय: { $wait } (डिफ़ॉल्ट)
settings-language = भाषा: { $language }
button-pins = पिन: { $state ->
   *[on] चालू
    [off] बंद
}
button-pings = पिंग: { $state ->
   *[on] चालू
    [off] बंद
}
button-new-season = नया सीज़न
button-end-season = सीज़न खत्म करें
season-already-ended = वह सीज़न पहले ही खत्म हो चुका है।


button-house-rules = घरेलू नियम
settings-house-rules =
    ## घरेलू नियम
    यहाँ नए गेम इन्हीं नियमों से चलते हैं, जब तक गेम शुरू करने वाला कुछ और न चुने।
