# German. README.md describes the notation.
extends: numbers, dates

settings:
  date_order: day
  waking: 6
  endings: morgen, morgens, vormittag, nachmittag, mittag, abend, abends, nacht, einhalb, stunde
  not_numbers: million, millionen, milliarde, milliarden, hundert, tausend
  respelled: funf fünf, fuenf fünf, zwolf zwölf, zwoelf zwölf, funfzehn fünfzehn, fuenfzehn fünfzehn,
    funfzig fünfzig, fuenfzig fünfzig
  before_datetime: um, am, im, für, ab, bis, zum, zur, gegen, vom, etwa, ca, ungefähr, an
  lists: "und, oder, um, ,"
  before_duration: für, etwa, ca, ungefähr, circa
  before_ordinal: der, die, das, den, dem
  closers: bitte, danke, passt

currencies:
  CHF: franken
  GBP: pfund

words:
  a: ein, eine, einer, einem, einen, ne
  one: ein
  the: der, die, das, den, dem, des
  and: und
  or: oder
  of: des, von, vom, im
  minus: minus
  point: komma
  ordinal_suffix: ., +te, +ten, +ter
  scale:
    100: hundert
    1000: tausend, tsd.
    1000000: million, millionen, mio.
    1000000000: milliarde, milliarden, mrd.
  dozen:
    12: dutzend
  half:
    1/2: halbe, halben, halber, halbes
  denominator:
    1/3: drittel
    1/4: viertel
  denominators:
    1/3: drittel
    1/4: viertel
  mixed:
    3/2: anderthalb!
  fraction:
    1/2: einhalb
    1/4: viertel
    3/4: dreiviertel
  minor_unit:
    "": cent, cents, ct
    CHF: rappen

  calendar_unit:
    unit=day: tag, tage, tagen, tages, tg
    unit=week: woche, wochen
    unit=month: monat, monate, monaten, monats
    unit=quarter: quartal, quartals
    unit=year: jahr, jahre, jahren, jahres
  hour_unit:
    unit=hour: stunde, stunden, std., h
  clock_unit:
    unit=hour: stunde, stunden, std., +h
    unit=minute: minute, minuten, min.
    unit=second: sekunde, sekunden, sek.
  night_unit:
    unit=day: nacht, nächte, nächten, naechte
  week_word: woche, kw, kalenderwoche
  quarter_word: quartal
  year_word: jahr, im jahr, dem jahr, jahre, des jahres
  counted:
    counted=day: tag
    counted=week: woche
    counted=weekend: wochenende

  month:
    month=1: januar!, jänner!, jan.
    month=2: februar!, feb.
    month=3: märz!, maerz!, mär., mrz.
    month=4: april!, apr.
    month=5: mai!
    month=6: juni!, jun.
    month=7: juli!, jul.
    month=8: august, aug.
    month=9: september!, sep., sept.
    month=10: oktober!, okt.
    month=11: november!, nov.
    month=12: dezember!, dez.
  weekday:
    weekday=0: montag!, mo.
    weekday=1: dienstag!, di.
    weekday=2: mittwoch!, mi.
    weekday=3: donnerstag!, do.
    weekday=4: freitag!, fr.
    weekday=5: samstag!, sonnabend!, sa.
    weekday=6: sonntag!
  sunday:
    weekday=6: so.
  weekdays:
    weekdays=weekend: wochenende!
    weekdays=work: arbeitswoche
  near_day:
    unit=day offset=0: heute!, heut!
    unit=day offset=1: morgen!
    unit=day offset=2: übermorgen!, uebermorgen!
    unit=day offset=-1: gestern!
    unit=day offset=-2: vorgestern!
  holiday:
    month=1 day=1: neujahr!, neujahrstag!
    month=1 day=6: heilige drei könige!, dreikönigstag!
    month=2 day=14: valentinstag!
    month=5 day=1: tag der arbeit!, maifeiertag!
    month=10 day=3: tag der deutschen einheit!
    month=10 day=31: halloween!, reformationstag!
    month=11 day=1: allerheiligen!
    month=12 day=6: nikolaustag!, nikolaus
    month=12 day=24: heiligabend!, heiliger abend!, heiligen abend!
    month=12 day=25: weihnachten, erster weihnachtstag!, ersten weihnachtstag!
    month=12 day=26: zweiter weihnachtstag!, zweiten weihnachtstag!
    month=12 day=31: silvester!, sylvester!
    easter=-48: rosenmontag!
    easter=-46: aschermittwoch!
    easter=-7: palmsonntag!
    easter=-3: gründonnerstag!
    easter=-2: karfreitag!
    easter=-1: karsamstag!
    easter=0: ostersonntag!, ostern!
    easter=1: ostermontag!
    easter=39: christi himmelfahrt!, himmelfahrt!
    easter=49: pfingstsonntag!, pfingsten!
    easter=50: pfingstmontag!
    easter=60: fronleichnam!
  which:
    offset=0: diese, dieser, dieses, diesen, diesem
    offset=1: nächste, nächster, nächstes, nächsten, nächstem, naechste, naechsten, naechstes
    offset=1 coming=1: kommende, kommender, kommendes, kommenden, folgende, folgenden
    offset=2: übernächste, übernächster, übernächstes, übernächsten
    offset=-1: letzte, letzter, letztes, letzten, letztem, vergangene, vergangener, vergangenes,
      vergangenen, vorige, voriger, voriges, vorigen
    offset=-2: vorletzte, vorletzter, vorletztes, vorletzten, vorletztem
  final:
    nth=-1: letzte, letzter, letztes, letzten
  edge:
    nth=1: anfang
    nth=-1: ende

  part:
    part=morning: vormittag, früh, frueh
    part=noon: mittag
    part=afternoon: nachmittag
    part=evening: abend
    part=night: nacht
  in_part:
    part=morning: morgens!, vormittags!, frühmorgens!, am morgen!, in der früh!, früh, früh am morgen!
    part=noon: mittags!
    part=afternoon: nachmittags!
    part=evening: abends!, spätabends!
    part=night: nachts!, in der nacht!
  named_time:
    hour=12 half=pm: mittag!, mittagszeit!
    hour=24: mitternacht!
  oclock: uhr, h
  sharp: genau
  now:
    now=1: jetzt, sofort, jetzt gleich
  minute_word: minute, minuten, min.

  at: um, gegen
  on: am, an, zum
  in: im, in
  in_later: in
  for: für, fuer
  by: bis, bis zum, bis spätestens, spätestens
  from: von, vom, ab
  to: bis zum, bis zur
  until: bis
  between: zwischen
  since: seit
  within: innerhalb, innerhalb von, binnen
  after: nach
  before: vor
  or_later: oder später
  ago_before: vor
  ago: her
  later: später
  about: etwa, ca., circa, ungefähr, so gegen
  bound: mehr als, weniger als, mindestens, höchstens
  another: weitere, noch
  long: lang
  day_word: tag
  all: den ganzen, die ganze, das ganze, ganzen, ganze

  every: jeden, jede, jedes, jeder, alle, immer
  plural_day: montags, dienstags, mittwochs, donnerstags, freitags, samstags, sonntags, werktags
  other: zweiten, zweite
  few: paar, einige, einigen, mehrere, mehreren, wenigen
  vaguely: mitte
  old: alt
  greeting: guten, gute, schönen

rules:
  length:
    - <eine>|<einer> fraction unit -> length sure
  in_part:
    - on part -> sure
  this_part:
    - which part -> sure unit=day
    - which <morgen> -> sure unit=day part=morning
  moment:
    - date <morgen> -> part=morning cost=-1
  day_month:
    - the? dotted_date <.> -> sure cost=-1
    - the? nth_day bare_ordinal -> as_month
  date:
    - sunday <,>? full_date|day_month
    - sunday -> given
    - edge container -> sure
  clock:
    - hour <uhr> minute -> sure
    - <ein> <uhr> -> hour=1 sure
    - <halb> hour -> to=30 sure
    - <viertel> <nach> hour -> minute=15 sure
    - <viertel> <vor> hour -> to=15 sure
    - <dreiviertel> hour -> to=15 sure
    - <viertel> hour -> to=45 open
    - count minute_word? <nach> hour -> minutes_past sure open
    - count minute_word? <vor> hour -> minutes_to sure open
    - clock <uhr>
  datetime:
    - on nth_day -> sure
  unread:
    - greeting|every <morgen> -> sure
    - at? count minute_word? <nach>|<vor> <halb> hour -> sure
    - at? <kurz> <nach>|<vor> <halb>? hour|time -> sure
