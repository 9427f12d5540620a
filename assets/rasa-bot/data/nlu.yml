version: "3.1"

nlu:
- intent: greet
  examples: |
    - hi
    - hello
    - hey
    - hi there
    - good morning
    - good evening
    - hello, anyone there?

- intent: thank
  examples: |
    - thanks
    - thank you
    - thanks a lot
    - cheers
    - great, thank you very much
    - much appreciated

- intent: book_repair
  examples: |
    - I want to book a repair
    - my bike needs fixing
    - can you repair my bike?
    - my [brakes](part) are squeaking
    - the [chain](part) keeps coming off, can you fix it
    - I need a new [saddle](part) fitted
    - please fix the [gears](part) on order [BK-1042](order_number)
    - book a repair for my [front wheel](part)
    - something is wrong with the [pedals](part)
    - my [tire]{"entity": "part", "value": "tyre"} is broken

- intent: inform
  examples: |
    - the [chain](part)
    - it's the [brakes](part)
    - [tyre](part)
    - just the [back light](part)
    - [BK-2277](order_number)
    - the number is [BK-9310](order_number)
    - it was order [BK-0458](order_number)
    - my email is rider@example.com
    - write to me at first.last@example.org
    - info@example.net

- intent: faq/hours
  examples: |
    - when are you open?
    - what are your opening hours
    - what time do you close
    - are you open on Sunday?
    - how late can I come in
    - is the shop open today

- intent: faq/prices
  examples: |
    - how much is a repair?
    - what does it cost
    - what are your prices
    - is a service expensive
    - what do you charge
    - how much will I have to pay

- intent: faq/warranty
  examples: |
    - is there a warranty?
    - how long is the guarantee
    - is my bike still under warranty
    - what does the warranty cover
    - do your bikes come with a guarantee

- regex: order_number
  examples: |
    - \bBK-\d{4}\b

- lookup: part
  examples: |
    - brakes
    - chain
    - derailleur
    - gears
    - handlebars
    - mudguard
    - pedals
    - saddle
    - spokes
    - tyre
