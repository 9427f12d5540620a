# English. README.md describes the notation.
extends: numbers, dates

settings:
  date_order: month, day
  region: US
  waking: 7
  joiners: "-"
  not_numbers: o, oh, hundred, thousand, million, billion, hundreds, thousands, millions, billions,
    thirds, fourths, fifths, sixths, sevenths, eighths, ninths, tenths, hundredths, thousandths
  respelled: ninty ninety, nineth ninth, twelth twelfth, eigth eighth, fourtieth fortieth
  before_datetime: at, @, on, in, for, by, from, until, till, til, untill, to, about, around,
    approximately, roughly, starting, beginning
  lists: "and, or, &, at, ,"
  before_duration: for, about, around, approximately, roughly, another
  before_ordinal: the, my, your, our, his, her, their
  closers: pls, plz, thanks, thx, ok, okay, works, sounds, suits, instead, tomorrow, today, tonight
  determiners: the, this, that, which, what, a, an, any, no, each, every, some, another, other,
    same, next, last, first, my, your, his, her, our
  before_one: for, just, only, number
  after_pronoun: of

currencies:
  USD CAD AUD NZD: buck, bucks
  GBP: quid, pounds sterling
  USD: u.s. dollar, u.s. dollars, american dollars
  CNY: yuan, renminbi

words:
  a: a, an
  one: one, 1
  the: the
  possessive: my, your, our, his, her, their
  and: and, &
  or: or
  of: of
  minus: minus, negative
  point: point, dot
  zero: oh, o
  over: over
  out_of: out of
  ordinal_suffix: +st, +nd, +rd, +th, th
  scale:
    100: hundred
    1000: thousand, grand
    100000: lakh, lakhs, lac, lacs
    1000000: million, mil, mln, mn, mio
    10000000: crore, crores
    1000000000: billion, bn, bln
    1000000000000: trillion, tn, tln
  vague_scale:
    1000: k
    1000000: m, +mm
    1000000000: +b
  dozen:
    12: dozen
  couple:
    2: a couple, couple, a pair
  half:
    1/2: half
  denominator:
    1/3: third
    1/4: quarter, fourth
    1/5: fifth
    1/6: sixth
    1/7: seventh
    1/8: eighth
    1/9: ninth
    1/10: tenth
    1/100: hundredth
    1/1000: thousandth
  denominators:
    1/2: halves
    1/3: thirds
    1/4: quarters, fourths
    1/5: fifths
    1/6: sixths
    1/7: sevenths
    1/8: eighths
    1/9: ninths
    1/10: tenths
    1/100: hundredths
    1/1000: thousandths
  minor_unit:
    "": cent, cents, ¢, centime, centimes, centavo, centavos, kopek, kopeks, pennies
    GBP: pence, penny
    INR: paise, paisa
  nationality:
    USD: us, u.s., american
    CAD: canadian
    AUD: australian
    GBP: sterling
  short_minor_unit:
    GBP: +p

  calendar_unit:
    unit=day: day, days
    unit=week: week, weeks, wk, wks
    unit=fortnight: fortnight, fortnights
    unit=month: month, months, mth, mths, mo, mos
    unit=quarter: quarter
    unit=year: year, years, yr, yrs
    unit=decade: decade, decades
  hour_unit:
    unit=hour: hour, hours, hr, hrs, h
  clock_unit:
    unit=hour: hour, hours, hr, hrs, +h
    unit=minute: minute, minutes, min, mins, minuts
    unit=second: second, seconds, sec, secs
  short_unit:
    unit=hour: h
    unit=minute: m
    unit=second: s
  rare_unit:
    unit=year: +y
    unit=week: +w
    unit=day: +d
  night_unit:
    unit=day: night, nights
  day_word: day
  week_word: week, calendar week, wk
  month_word: month
  quarter_word: quarter
  year_word: year, the year, calendar year
  counted:
    counted=day: day
    counted=week: week
    counted=weekend: weekend
    counted=month: month
    counted=quarter: quarter

  month:
    month=1: january!, jan.
    month=2: february!, feb.
    month=3: march, mar.
    month=4: april, apr.
    month=6: june, jun.
    month=7: july!, jul.
    month=8: august, aug.
    month=9: september!, sep., sept.
    month=10: october!, oct.
    month=11: november!, nov.
    month=12: december!, dec.
  # As a verb, this one also follows a number: `these 5 may work`.
  may:
    month=5: may
  weekday:
    weekday=0: monday!, mon.
    weekday=1: tuesday!, tue., tues.!
    weekday=2: wednesday!, wed., weds.!
    weekday=3: thursday!, thu., thur.!, thurs.!
    weekday=4: friday!, fri.!
    weekday=5: saturday!, sat.
    weekday=6: sunday!, sun.
  weekdays:
    weekdays=weekend: week-end, weekend, wknd
    weekdays=work: work-week, workweek, working week, business week
  weekdays_counted:
    weekday=0: mondays
    weekday=1: tuesdays
    weekday=2: wednesdays
    weekday=3: thursdays
    weekday=4: fridays
    weekday=5: saturdays
    weekday=6: sundays
  near_day:
    unit=day offset=0: today!, todays!, to-day, 2day!, later today!, earlier today!
    unit=day offset=1: tomorrow!, tomorrows!, tmrw!, tmr!, tmw!, tmrow!, tomoz!, tomoro!, tomorro!, tommorow!,
      tommorrow!, 2moro!, 2morrow!
    unit=day offset=2: overmorrow!
    unit=day offset=-1: yesterday!, yesterdays!, yday!
  holiday:
    month=1 day=1: new year's day!, new years day!, new year, new years, new year's
    month=2 day=14: valentine's day!, valentines day!, valentines, valentine's
    month=3 day=17: st. patrick's day!, st. patricks day!, saint patrick's day!, saint patrick
    month=10 day=31: halloween!
    month=12 day=24: christmas eve!, xmas eve!
    month=12 day=25: christmas day!, xmas day!, christmas, xmas
    month=12 day=26: boxing day!
    month=12 day=31: new year's eve!, new years eve!, new year eve!, nye
    easter=-46: ash wednesday!
    easter=-7: palm sunday!
    easter=-2: good friday!
    easter=0: easter sunday!, easter day!, easter
    easter=1: easter monday!
    easter=-47: shrove tuesday!, mardi gras, pancake day!
    easter=-3: maundy thursday!
    easter=-1: holy saturday!
    easter=39: ascension day!
    easter=49: pentecost, whit sunday!
    easter=50: whit monday!
    month=3 day=8: international women's day!
    month=4 day=1: april fools day!, april fool's day!, april fools
    month=4 day=22: earth day!
    month=5 day=1: may day, international workers day!
    month=11 day=1: all saints day!
    month=11 nth=4 weekday=3 days_on=1: black friday!
    month=11 nth=4 weekday=3 days_on=4: cyber monday!
  this: this
  which:
    offset=0: this, current, this current
    offset=1: next, nxt, following, this next
    offset=1 coming=1: coming, upcoming, this coming, this upcoming
    offset=-1: last, past, previous, prior, this past, this last
  which_after:
    offset=2: after next
    offset=-2: before last
  final:
    nth=-1: last, final
  edge:
    nth=1: start, beginning
    nth=-1: end
  week_of: week of, week beginning, week starting, week commencing, week beginning on,
    week starting on, w/c

  part:
    part=morning: morning, early morning, late morning
    part=afternoon: afternoon, early afternoon, late afternoon, arvo
    part=evening: evening, early evening, late evening
    part=night: night, nite, night-time
    part=noon: lunchtime, lunch time
  this_part:
    unit=day offset=0 part=night: tonight!, tonights!, tonite!, later tonight!, 2nite!
  named_time:
    hour=12 half=pm: noon!, midday!, mid-day!, noonish!, 12 noon!, twelve noon!, 12 midday!, 12:00 noon!
    hour=24: midnight!, mid-night!, 12 midnight!, twelve midnight!
  meridiem:
    half=am: a.m., am, +a
    half=pm: p.m., pm, +p
  oclock: o'clock, o"clock, oclock, o-clock, ish, -ish
  sharp: sharp, on the dot, ish, -ish
  now:
    now=1: now, right now, at the moment, at the minute, at this time, at this moment, just now,
      as soon as possible, at present, immediately, asap
  to_date:
    unit=day offset=0: date
  end_of_day:
    hour=23 minute=59 second=59: end of day!, end of the day!, the end of the day!, the end of day!,
      eod!, the eod!
  minute_word: minute, minutes, min, mins

  at: at, @
  on: on
  in: in, during, over
  in_later: in, after
  for: for
  by: by, no later than, not later than
  from: from
  to: to, through, thru
  until: until, till, til, untill, up to, up until
  between: between
  since: since
  starting: starting, beginning, starting from, as of, as from
  within: within
  after: after, later than
  before: before, earlier than, prior to
  or_later: or later, or after, onwards, onward
  or_earlier: or earlier, or before
  ago: ago, back
  earlier: earlier
  from_now: from now, hence
  later: later, time
  rest: rest, remainder
  about: about, around, approximately, approx., roughly
  bound: more than, less than, at least, at most, up to, over, under
  another: another, an extra, an additional
  more: more, extra, additional, full, whole
  long: long
  all: all, whole, entire, the whole, the entire, full

  every: every, each
  plural_day: mondays, tuesdays, wednesdays, thursdays, fridays, saturdays, sundays, weekdays,
    weekends, every weekday, each weekday
  other: other, second
  few: few, several, some, many
  vaguely: early, late, mid, middle, earlier, later, the middle
  working: business, working, work, trading
  old: old, of age
  greeting: good
  named_zone: et, pt, ct, ist, eastern, pacific, central, eastern time, pacific time, central time,
    mountain time

rules:
  length:
    - <an> hour_unit -> length sure
  in_part:
    - <in> the? part
    - <in> the part -> sure
    - <at> part -> sure
  this_part:
    - which part -> sure unit=day
  # `Ten past six`, with the minutes before the hour.
  minutes:
    - spelled
    - count minute_word
  over_twelve:
    - digits -> past_twelve
  spelled_minutes:
    - spelled -> round_minutes
  digit_minutes:
    - digits -> round_minutes
  past_or_to:
    - minutes|digits <past>|<after> hour -> minutes_past
    - spelled_minutes <to>|<til>|<till>|<before> hour -> minutes_to
    - digit_minutes <to> hour -> minutes_to cost=0.3
  clock:
    - <half> <->? <past> <->? hour -> minute=30 sure
    - a? <quarter> <past>|<after> hour -> minute=15 sure
    - a? <quarter> <to>|<til>|<till>|<before> hour -> to=15 sure
    - minutes|digits <past> hour -> minutes_past sure
    - count minute_word <to>|<before> hour -> minutes_to sure open
    - count minute_word <to>|<before> hour meridiem -> minutes_to sure
    - a? <quarter> <past>|<after> named_time -> minute=15
    - a? <quarter> <to> named_time -> to=15
    - <half> <past> named_time -> minute=30
    - minutes <past> named_time -> minutes_past
    - minutes <to> named_time -> minutes_to
    - clock oclock
    - hour <+h> minute? -> given
    - hour <hundred> and? minute? -> given cost=1
    - four_figure_clock <hrs>|<hours> -> cost=1
  long_clock:
    - past_or_to
    - <half> hour -> minute=30 sure open
    - hour <-> spelled -> as_minute cost=2
  range:
    - digits <to> end -> few_hours
    - in|from|for? the? which clock_unit -> stretch_of sure
    - from the which length -> stretch sure
  date:
    - a week_word on weekday -> week_after sure
    - a week_word near_day -> week_after given
    - weekday|near_day <week> -> week_after open
    - in_later? count weekdays_counted from_now -> weekdays_on sure
    - in_later count weekdays_counted -> weekdays_on sure
    - count weekdays_counted ago -> weekdays_back sure
    - <eom> -> unit=month nth=-1 sure
    - <eoy> -> unit=year nth=-1 sure
    - year <s> -> decade=1 cost=-1
  moment:
    - the? <end> of date -> hour=23 minute=59 second=59 cost=1
  datetime:
    - the year <s> -> decade=1 sure
    - the|this|for weekdays -> sure
    - at|on|in the weekdays -> sure
    - on|for|by|until|at holiday -> sure open
    - moment <s> -> given
    - the month_word -> unit=month given
    - the <year> -> unit=year given
  unread:
    - two_groups <dollar>|<euro>|<pound> -> sure cost=-1
    - count <pound>|<pounds> of -> sure
    - a week_word near_day
    - the <following> calendar_unit|weekday -> sure cost=-1
    - the <next>|<previous> day_word -> sure cost=-1
    - <one> <moment>|<sec>|<thing> -> sure cost=-1
    - at <one> -> cost=-1 sure open
    # Alone, `22` is as likely a day as an hour.
    - over_twelve -> given cost=-1
