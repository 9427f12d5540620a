# Spanish. README.md describes the notation.
extends: numbers, dates

settings:
  date_order: day
  waking: 7
  joiners: y
  not_numbers: mil, millón, millon, millones
  respelled: dieciseis dieciséis, veintidos veintidós, veintitres veintitrés, veintiseis veintiséis,
    veintiun veintiuno, veintiuna veintiuno
  before_datetime: a, las, la, para, en, hasta, desde, sobre, hacia
  lists: "y, o, a, la, las, ,"
  before_duration: por, durante, para, unos, unas
  before_ordinal: el, la
  closers: gracias, porfa

currencies:
  USD: dólar, dólares

words:
  a: un, una
  one: un, una
  the: el, la, los, las
  and: y, con
  or: o
  of: de, del
  minus: menos
  point: coma, punto
  ordinal_suffix: +º, +ª, °, .º, .ª, +o, +ro, +do, +to, +er, +ero, +mo, +vo, +no
  spelled_ordinal:
    2: segundo, segunda
  scale:
    1000: mil
    1000000: millón, millones
  dozen:
    12: docena, docenas
  couple:
    2: un par
  half:
    1/2: medio, media
  denominator:
    1/3: tercio
    1/4: cuarto
  denominators:
    1/3: tercios
    1/4: cuartos
  minor_unit: céntimo, céntimos, centavo, centavos

  calendar_unit:
    unit=day: día, días
    unit=week: semana, semanas
    unit=month: mes, meses
    unit=quarter: trimestre, trimestres
    unit=year: año, años
    unit=decade: década, décadas
  hour_unit:
    unit=hour: hora, horas, h
  clock_unit:
    unit=hour: hora, horas, h, hr, hrs, hs, hras
    unit=minute: minuto, minutos, min, mins
    unit=second: segundo, segundos, seg
  night_unit:
    unit=day: noche, noches
  day_word: día
  week_word: semana
  month_word: mes
  quarter_word: trimestre
  year_word: año, el año
  counted:
    counted=day: día
    counted=week: semana
    counted=weekend: fin de semana
    counted=month: mes

  month:
    month=1: enero!, ene.
    month=2: febrero!, feb.
    month=3: marzo!, mar.
    month=4: abril, abr.
    month=5: mayo!, may.
    month=6: junio!, jun.
    month=7: julio, jul.
    month=8: agosto!, ago.
    month=9: septiembre!, setiembre!, sep., sept., set.
    month=10: octubre!, oct.
    month=11: noviembre!, nov.
    month=12: diciembre!, dic.
  weekday:
    weekday=0: lunes!, lun., lu
    weekday=1: martes!, mar., ma
    weekday=2: miércoles!, mié., miérc.
    weekday=3: jueves!, jue., ju
    weekday=4: viernes!, vie., vier.
    weekday=5: sábado!, sáb., sa
    weekday=6: domingo!, dom.
  weekdays:
    weekdays=weekend: fin de semana!, finde!
    weekdays=work: semana laboral
  near_day:
    unit=day offset=0: hoy!, el día de hoy!
    unit=day offset=1: mañana!, el día de mañana!
    unit=day offset=2: pasado mañana!
    unit=day offset=-1: ayer!, el día de ayer!
    unit=day offset=-2: anteayer!, antier!, antes de ayer!
  holiday:
    month=1 day=1: año nuevo!, día de año nuevo!
    month=1 day=6: día de reyes!
    month=2 day=14: san valentín!, día de san valentín!
    month=3 day=17: día de san patricio!
    month=5 day=1: día del trabajador!, día del trabajo!, día internacional de los trabajadores!
    month=10 day=31: halloween!
    month=11 day=1: día de todos los santos!
    month=12 day=24: nochebuena!
    month=12 day=25: navidad, día de navidad!
    month=12 day=31: nochevieja!
    easter=-7: domingo de ramos!
    easter=-3: jueves santo!
    easter=-2: viernes santo!
    easter=0: pascua, domingo de pascua!, domingo de resurrección!
    easter=1: lunes de pascua!
  this: este
  which:
    offset=0: este, esta
    offset=1: próximo, próxima, próximos, próximas, siguiente, siguientes
    offset=-1: pasado, pasada, pasados, pasadas, último, última, últimos, últimas
  which_after:
    offset=1: próximo, próxima, siguiente, siguientes
    offset=1 coming=1: que viene, que entra, entrante
    offset=-1: pasado, pasada, anterior, anteriores
    offset=0: actual
  final:
    nth=-1: último, última
  edge:
    nth=1: principio, inicio, comienzo
    nth=-1: fin, final
  week_of: semana del

  part:
    part=dawn: madrugada
    part=afternoon: tarde
    part=night: noche
  morning:
    part=morning: mañana
  this_part:
    unit=day offset=-1 part=night: anoche!
    unit=day offset=-2 part=night: anteanoche!
  in_part:
    part=noon: del mediodía
  named_time:
    hour=12 half=pm: mediodía!, el mediodía!, medio día
    hour=24: medianoche!, la medianoche!, media noche
  meridiem:
    half=am: a.m., am
    half=pm: p.m., pm
  oclock: en punto, +h, hs
  sharp: en punto
  now:
    now=1: ahora, ahora mismo, en este momento
  end_of_day:
    hour=23 minute=59 second=59: fin del día!, fin de día!, el fin de día!, final del día!,
      al final del día!
  minute_word: minuto, minutos, min

  at: a las, a la, para las, para la, sobre las, hacia las, alrededor de las, alrededor de la,
    cerca de las, a eso de las
  on: al
  in: en, durante
  in_later: en, dentro de
  for: para
  during: por, durante
  by: a más tardar
  from: de, del, desde, a partir de, a partir del
  to: al
  onto: a
  until: hasta
  between: entre
  since: desde
  after: después de, después del
  before: antes de, antes del
  ago_before: hace, desde hace
  ago: atrás
  later: después, más tarde
  from_now: desde ahora, a partir de ahora
  about: alrededor de, alrededor del, aproximadamente, cerca de, unos, unas
  bound: más de, menos de, al menos
  another: otro, otra, otros, otras
  all: todo, toda

  every: cada, todos los, todas las
  plural_day: los lunes, los martes, los miércoles, los jueves, los viernes, sábados, domingos
  few: algunos, algunas, varios, varias, unos, unas, pocos, unos pocos
  vaguely: mediados, principios, finales, fines
  greeting: buena, buenas, más

rules:
  in_part:
    - of|in|for|during|<a> <la> part|morning -> sure
    - <la> morning -> sure
    - <de> part
  this_part:
    - <esta> part|morning -> sure unit=day offset=0
  hours:
    - hour
    - hour <horas>|<h>|<hrs>
  long_clock:
    - hour <horas>|<h>|<hrs>
    - hours and count minute_word? -> as_minute cost=0.2
    - hours and <media> -> minute=30
    - hours and <cuarto> -> minute=15
    - hours minus <cuarto> -> to=15
    - hours minus count minute_word? -> minutes_to
    - a? <cuarto> <para> the hour -> to=15
    - count minute_word? <para> the hour -> minutes_to
  clock:
    - hour <+h> minute -> sure
  time:
    - <las>|<la> time
    - at time
    - <las> bare_clock -> open
  day_month:
    - the? day of digits -> as_month given cost=1
  date:
    - <el> day -> sure open cost=1
    - <el> day_word day -> sure
  moment:
    - <al>|<el>? <final> of date -> hour=23 minute=59 second=59 cost=1
  unread:
    - in_later? count unit <hábiles>|<laborables> -> sure
    - every morning -> sure
    - <tengo>|<tiene> length -> cost=-1
