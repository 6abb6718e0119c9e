help-game = { $emoji } { $command } { $pitch }

## Buttons

button-commands = कमांड
button-privacy = प्राइवेसी
button-back = वापस
button-play = खेलें

help-contact = कुछ गड़बड़ है? मेरे होस्ट को बताएँ: { $contact }
button-trail = सफ़र शुरू करें
