# What the built-in types of other platforms mean here.
#
# types: the type's name on each platform. Rasa's are written duckling/NAME and spacy/LABEL,
#   and LUIS's luis/NAME.
# resolver: gives the slot its value.
# description: describes the slot if no example or template has it.
# any, en: values for templates, in every language and in English. `#` is a digit from 1 to 9.
kinds:
  number:
    types: [sys.number, sys.number-integer, sys.cardinal, AMAZON.NUMBER, snips/number, luis/number,
      duckling/number]
    resolver: number
    any: ["#", "#", "#", "#", "##", "##", "#0", "###", "#00", "#.#"]
    en: [one, two, three, four, five, six, seven, eight, ten, twelve, fifteen, twenty five, forty,
      a hundred, two hundred and fifty]
  digits:
    types: [AMAZON.FOUR_DIGIT_NUMBER, sys.number-sequence, sys.zip-code]
    any: ["####", "####", "0###", "#####", "##0#"]
  ordinal:
    types: [sys.ordinal, AMAZON.Ordinal, snips/ordinal, luis/ordinal, luis/ordinalV2,
      duckling/ordinal]
    resolver: ordinal
    any: ["#."]
    en: [first, second, third, fourth, fifth, seventh, tenth, twelfth, twenty first, 1st, 2nd, 3rd,
      4th, 8th, 15th, 22nd]
  money:
    types: [sys.unit-currency, snips/amountOfMoney, luis/money, duckling/amount-of-money]
    resolver: money
    any: ["$##", "$#", "$#.##", "€##", "£#00", "## €", "### USD", "#0 EUR"]
    en: [ten dollars, "## dollars", fifty euros, "# pounds", "#0 bucks", two hundred dollars,
      "## cents", twenty five euros]
  date:
    types: [sys.date, sys.date-period, AMAZON.DATE, snips/date, snips/datePeriod]
    resolver: datetime
    any: ["203#-0#-1#", "2#/0#/203#", "1#.0#.203#"]
    en: [today, tomorrow, yesterday, the day after tomorrow, monday, Tuesday, wednesday,
      next Thursday, this friday, Saturday, last sunday, next week, this weekend, next month,
      "January 1#", "february #", "March 1#th", april fifth, the third of May, "2# June",
      july twentieth, "1#th of August", "September #", october first, "November 2#",
      "december 1# 203#", "the 1#th", in two days]
  time:
    types: [sys.time, sys.time-period, AMAZON.TIME, snips/time, snips/timePeriod]
    resolver: datetime
    any: ["#:30", "1#:00", "0#:15", "1#:45"]
    en: ["# am", "#pm", "# p.m.", "#:30 pm", "#:15am", seven thirty, six o'clock, noon, midnight,
      half past eight, quarter to five, nine in the morning, four pm, ten am]
  datetime:
    types: [sys.date-time, snips/datetime, luis/datetime, luis/datetimeV2, duckling/time]
    resolver: datetime
    any: ["203#-0#-1#", "1#:30", "203#-0#-2# 1#:00"]
    en: [today, tomorrow, tonight, tomorrow morning, this evening, "tomorrow at #pm", Monday,
      "tuesday at #:30", next Wednesday, "friday at # am", saturday night, next week, this weekend,
      "March 1#", "june 1#th at noon", the second of October, "# pm", "#am", seven o'clock,
      in an hour, "in #0 minutes", in three days]
  duration:
    types: [sys.duration, AMAZON.DURATION, snips/duration, duckling/duration]
    resolver: duration
    any: ["#0 min", "# h"]
    en: ["# minutes", "#0 minutes", ten minutes, an hour, half an hour, "# hours", two hours,
      "#0 seconds", forty five seconds, a day, three days, "# weeks", a week, six months, one year,
      "# hours and #0 minutes"]
  email:
    types: [sys.email, luis/email, duckling/email]
    resolver: email
    any: [info@example.com, "user##@example.org", first.last@example.net, "j_k#@mail.example.com",
      sales@shop.example, "a##@example.com"]
  url:
    types: [sys.url, luis/url, duckling/url]
    resolver: url
    any: [example.com, www.example.org, "https://example.net/page#", "http://shop.example.com/a/##"]
  phone:
    types: [sys.phone-number, AMAZON.PhoneNumber, luis/phonenumber, duckling/phone-number]
    resolver: phone
    any: ["### 555 01##", "###-555-01##", "(###) 555-01##", "+44 20 7946 0###", "0##########"]
  percentage:
    types: [sys.percentage, snips/percentage, luis/percentage, spacy/PERCENT]
    description: percentage
    any: ["##%", "#%", "#0 %"]
    en: ["## percent", fifty percent, ten per cent]
  temperature:
    types: [sys.temperature, snips/temperature, luis/temperature, duckling/temperature]
    description: temperature
    any: ["##°", "2# °C", "7#F"]
    en: ["## degrees", twenty degrees, "1# degrees celsius", "6# fahrenheit", seventy two degrees]
  first_name:
    types: [sys.given-name, AMAZON.FirstName, AMAZON.US_FIRST_NAME, AMAZON.GB_FIRST_NAME,
      AMAZON.DE_FIRST_NAME]
    description: first name of a person
    any: [Anna, James, Maria, Wei, Fatima, David, Priya, Lucas, Emma, Omar, Sofia, John, Yuki, Sarah,
      Carlos, Olga, Michael, Aisha, Tom, Laura, Ivan, Grace, Ahmed, Chloe]
  last_name:
    types: [sys.last-name]
    description: surname of a person
    any: [Smith, Garcia, Chen, Patel, Müller, Johnson, Kim, Rossi, Nguyen, Silva, Brown, Novak,
      O'Brien, Okafor, Dubois, Khan]
  person:
    types: [sys.person, AMAZON.Person, luis/personName, spacy/PERSON, spacy/PER]
    description: name of a person
    any: [Anna Smith, James, Maria Garcia, Wei Chen, Fatima, David Johnson, Priya Patel, Lucas,
      Emma Brown, Omar Khan, Sofia, John Kim, Sarah, Carlos Silva, Olga Novak, Michael,
      Aisha Okafor, Tom, Laura Rossi, Grace Nguyen]
  city:
    types: [sys.geo-city, sys.geo-city-us, sys.geo-city-gb, sys.geo-capital, AMAZON.City,
      AMAZON.US_CITY, AMAZON.GB_CITY, AMAZON.DE_CITY, AMAZON.AT_CITY, AMAZON.EUROPE_CITY, snips/city]
    description: city or town
    any: [London, New York, Paris, San Francisco, Berlin, Chicago, Madrid, Los Angeles, Tokyo,
      Seattle, Rome, Boston, Sydney, Salt Lake City, Toronto, Mumbai, Denver, Cape Town, Dublin,
      Miami, Amsterdam, Houston, Buenos Aires, Manchester, Atlanta, Vienna, Portland, Cairo]
  country:
    types: [sys.geo-country, AMAZON.Country, snips/country]
    description: country
    en: [France, Germany, Japan, Brazil, Canada, India, Italy, Mexico, Spain, China, Australia,
      New Zealand, South Africa, United States, United Kingdom, Kenya, Norway, South Korea]
  region:
    types: [sys.geo-state, sys.geo-state-us, AMAZON.US_STATE, AMAZON.AdministrativeArea,
      snips/region]
    description: state or region
    any: [California, Texas, New York, Florida, Ohio, North Carolina, Oregon, New Mexico, Ontario,
      Nevada, Georgia, West Virginia, Queensland, Colorado]
  place:
    types: [sys.location, luis/geographyV2, spacy/GPE, spacy/LOC]
    description: city, state or country
    any: [London, New York, France, California, Tokyo, San Francisco, Canada, Berlin, Texas, Chicago,
      India, Madrid, South Africa, Seattle, Mexico, Sydney]
  organisation:
    types: [AMAZON.Corporation, AMAZON.Organization, spacy/ORG]
    description: name of a company or organisation
  colour:
    types: [sys.color, AMAZON.Color]
    description: colour
    en: [red, blue, green, yellow, black, white, orange, purple, pink, brown, grey, light blue,
      dark green, turquoise]
  weekday:
    types: [AMAZON.DayOfWeek]
    description: day of the week
    en: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  month:
    types: [AMAZON.Month]
    description: month
    en: [January, February, March, April, May, June, July, August, September, October, November,
      December]
  language:
    types: [sys.language, AMAZON.Language, spacy/LANGUAGE]
    description: language
    en: [English, Spanish, French, German, Japanese, Mandarin, Hindi, Arabic, Italian, Portuguese,
      Russian, Korean, Dutch, Swahili]
  nationality:
    types: [spacy/NORP]
    description: nationality, or religious or political group
  building:
    types: [spacy/FAC]
    description: building, airport or road
  free_text:
    types: [sys.any, AMAZON.SearchQuery, AMAZON.LITERAL, luis/patternAny]
    en: [coffee, cheap running shoes, the history of bridges, how to fix a flat tire, jazz,
      my old passport, chocolate cake recipes, quarterly report, water the plants, solar panels,
      things to do when it rains, blue whales, a birthday present for my sister, parking,
      best hiking trails, the meeting was moved, electric cars, why the sky is blue, insurance,
      pick up the dry cleaning, ancient Rome, green tea and honey, lost keys, winter tyres]
  date_words:
    types: [spacy/DATE]
    description: date or day
  time_words:
    types: [spacy/TIME]
    description: time of day
  money_words:
    types: [spacy/MONEY]
    description: amount of money
  number_words:
    types: [spacy/CARDINAL]
    description: number

# Alexa understands these intents without any sample. These English ones stand in.
intents:
  AMAZON.CancelIntent: [cancel, never mind, forget it, cancel that, scrap that]
  AMAZON.StopIntent: [stop, "off", shut up, quit, exit, that's enough]
  AMAZON.HelpIntent: [help, help me, can you help me, what can I say, how does this work]
  AMAZON.YesIntent: ["yes", yes please, sure, yeah, okay, that's right]
  AMAZON.NoIntent: ["no", no thanks, nope, not now, that's wrong]
  AMAZON.RepeatIntent: [repeat, say that again, repeat that, once more, what did you say]
  AMAZON.StartOverIntent: [start over, restart, start again, from the beginning]
  AMAZON.NextIntent: [next, skip, skip forward, the next one]
  AMAZON.PreviousIntent: [previous, go back, skip back, the one before]
  AMAZON.PauseIntent: [pause, pause that, pause it]
  AMAZON.ResumeIntent: [resume, continue, keep going, carry on]
  AMAZON.NavigateHomeIntent: [go home, go to the home screen, navigate home]
