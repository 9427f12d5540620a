# French. README.md describes the notation.
extends: numbers, dates

settings:
  date_order: day
  waking: 5
  joiners: "-, et"
  not_numbers: mille, million, millions, milliard, milliards
  respelled: zero zéro
  before_datetime: à, pour, vers, en, au, dès, jusqu, environ
  lists: "et, ou, à, ,"
  before_duration: pour, pendant, durant, environ
  before_ordinal: le, la, l
  closers: svp, stp, merci

words:
  a: un, une
  one: un, une
  the: le, la, l, les
  and: et
  or: ou
  of: de, du, d, des
  minus: moins
  point: virgule
  ordinal_suffix: +er, +re, +ère, +e, +ème, +è, +nd, +nde
  spelled_ordinal:
    2: second, seconde
  scale:
    1000: mille
    1000000: million, millions
    1000000000: milliard, milliards
  vague_scale:
    1000000: m
  dozen:
    12: douzaine, douzaines
  half:
    1/2: demi, demie, demi-
  denominator:
    1/3: tiers
    1/4: quart
  denominators:
    1/3: tiers
    1/4: quarts
  minor_unit: centime, centimes

  calendar_unit:
    unit=day: jour, jours, journée, journées
    unit=week: semaine, semaines
    unit=month: mois
    unit=quarter: trimestre, trimestres
    unit=year: an, ans, année, années
  hour_unit:
    unit=hour: heure, heures, h
  clock_unit:
    unit=hour: heure, heures, h, hr, hrs
    unit=minute: minute, minutes, min, mins, mn
    unit=second: seconde, secondes, sec
  night_unit:
    unit=day: nuit, nuits
  week_word: semaine
  month_word: mois
  quarter_word: trimestre
  year_word: l'année, l'an, année
  counted:
    counted=day: jour
    counted=week: semaine
    counted=weekend: week-end, weekend

  month:
    month=1: janvier!, janv., jan.
    month=2: février!, févr., fév.
    month=3: mars!
    month=4: avril!, avr.
    month=5: mai!
    month=6: juin!
    month=7: juillet!, juil., juill.
    month=8: août!
    month=9: septembre!, sep., sept.
    month=10: octobre!, oct.
    month=11: novembre!, nov.
    month=12: décembre!, déc.
  weekday:
    weekday=0: lundi!, lun.
    weekday=1: mardi!, mar.
    weekday=2: mercredi!, mer.
    weekday=3: jeudi!, jeu.
    weekday=4: vendredi!, ven.
    weekday=5: samedi!, sam.
    weekday=6: dimanche!, dim.
  weekdays:
    weekdays=weekend: week-end!, weekend!
  near_day:
    unit=day offset=0: aujourd'hui!, aujourdhui!, auj!, ajd!
    unit=day offset=1: demain!
    unit=day offset=2: après-demain!
    unit=day offset=-1: hier!
    unit=day offset=-2: avant-hier!
  holiday:
    month=1 day=1: jour de l'an!, nouvel an!
    month=2 day=14: saint-valentin!
    month=5 day=1: fête du travail!
    month=10 day=31: halloween!
    month=11 day=1: toussaint!
    month=12 day=24: réveillon de noël!, veille de noël!
    month=12 day=25: noël, jour de noël!
    month=12 day=31: saint-sylvestre!
    easter=-2: vendredi saint!
    easter=0: pâques!, dimanche de pâques!
    easter=1: lundi de pâques!
    easter=49: pentecôte!
  this: ce
  which:
    offset=0: ce, cet, cette
    offset=1: prochain, prochaine, prochains, prochaines
    offset=-1: dernier, dernière, derniers, dernières
  which_after:
    offset=1: prochain, prochaine, prochains, prochaines, suivant, suivante
    offset=1 coming=1: qui vient, à venir
    offset=-1: dernier, dernière, derniers, dernières, passé, passée, précédent, précédente
  final:
    nth=-1: dernier, dernière
  edge:
    nth=1: début
    nth=-1: fin
  week_of: semaine du

  part:
    part=morning: matin, matinée, mat
    part=afternoon: après-midi, aprem, aprèm
    part=evening: soir, soirée
    part=night: nuit
  named_time:
    hour=12 half=pm: midi!
    hour=24: minuit!
  meridiem:
    half=am: am
    half=pm: pm
  oclock: h, heure, heures, hr, hrs
  sharp: pile, précises
  now:
    now=1: maintenant, tout de suite, en ce moment
  minute_word: minute, minutes, min

  at: à, vers
  on: au
  in: en, au mois de, au mois d, dans
  in_later: dans
  for: pour
  during: pendant, durant
  by: d'ici, d'ici à, au plus tard
  from: de, du, d, à partir de, à partir du, à partir d, dès
  to: au
  onto: à
  until: jusqu'à, jusqu'au, jusqu'en
  between: entre
  since: depuis
  within: d'ici, sous
  after: après
  before: avant
  ago_before: il y a, il ya
  later: plus tard
  about: environ, à peu près, aux alentours de
  bound: plus de, moins de, au moins, depuis
  another: encore
  all: tout, toute

  every: chaque, tous les, toutes les
  plural_day: lundis, mardis, mercredis, jeudis, vendredis, samedis, dimanches
  few: quelques, plusieurs
  vaguely: mi, milieu
  greeting: bon, bonne

rules:
  in_part:
    - of the? part
    - in|on? the part -> sure
    - on|in part -> sure
  this_part:
    - which part -> sure unit=day
    - the part which_after -> sure unit=day
  hours:
    - hour oclock -> sure
    - named_time
  clock:
    - hours and? minute minute_word?
    - hours and? count minute_word? -> as_minute open cost=1
    - hours and <demie>|<demi> -> minute=30
    - hours and? <un>? <quart> -> minute=15
    - hours <trois> <quarts> -> minute=45
    - hours minus the|<un>? <quart> -> to=15
    - hours minus count minute_word? -> minutes_to
  date:
    - the day -> sure open cost=1
    - the day weekday
    - edge container -> sure
    - weekday <en> <huit> -> week_after sure
  unread:
    - in_later|within? count unit <ouvrés>|<ouvrables> -> sure
    - <j> <ai> length -> cost=-1
