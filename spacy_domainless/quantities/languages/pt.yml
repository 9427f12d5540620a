# Portuguese. README.md describes the notation.
extends: numbers, dates

settings:
  date_order: day
  waking: 6
  joiners: e
  not_numbers: mil, milhão, milhao, milhões, milhoes, bilhão, bilhões
  before_datetime: às, à, ao, para, em, no, na, até, pelas
  lists: "e, ou, às, ,"
  before_duration: por, durante
  before_ordinal: o, a
  closers: obrigado, obrigada, pf, pfv

currencies:
  BRL: real, reais
  USD: dólar, dólares

words:
  a: um, uma
  one: um, uma
  the: o, a, os, as
  and: e
  or: ou
  of: de, do, da
  minus: menos
  point: vírgula
  ordinal_suffix: +º, +ª, °, .º, .ª, +o
  spelled_ordinal:
    2: segundo
  scale:
    1000: mil
    1000000: milhão, milhões
    1000000000: bilhão, bilhões
  dozen:
    12: dúzia, dúzias
  half:
    1/2: meio, meia
  denominator:
    1/3: terço
    1/4: quarto
  denominators:
    1/3: terços
    1/4: quartos
  minor_unit: centavo, centavos, cêntimo, cêntimos

  calendar_unit:
    unit=day: dia, dias
    unit=week: semana, semanas
    unit=month: mês, meses
    unit=quarter: trimestre, trimestres
    unit=year: ano, anos
    unit=decade: década, décadas
  hour_unit:
    unit=hour: hora, horas, h
  clock_unit:
    unit=hour: hora, horas, h, hr, hrs, hs
    unit=minute: minuto, minutos, min, mins
    unit=second: segundo, segundos
  night_unit:
    unit=day: noite, noites
  day_word: dia
  week_word: semana
  month_word: mês
  quarter_word: trimestre
  year_word: ano, o ano, ano de
  counted:
    counted=day: dia
    counted=week: semana
    counted=weekend: fim de semana
    counted=month: mês

  month:
    month=1: janeiro, jan.
    month=2: fevereiro!, fev.
    month=3: março, mar.
    month=4: abril!, abr.
    month=5: maio!, mai.
    month=6: junho!, jun.
    month=7: julho!, jul.
    month=8: agosto!, ago.
    month=9: setembro!, set.
    month=10: outubro!, out.
    month=11: novembro!, nov.
    month=12: dezembro!, dez.
  # Without `feira`, most of these are also ordinals.
  weekday:
    weekday=0: segunda-feira!, segunda, seg., 2ª feira!
    weekday=1: terça-feira!, terça!, ter., 3ª feira!
    weekday=2: quarta-feira!, quarta, qua., 4ª feira!
    weekday=3: quinta-feira!, quinta, qui., 5ª feira!
    weekday=4: sexta-feira!, sexta!, sex., 6ª feira!
    weekday=5: sábado!, sáb.
    weekday=6: domingo!, dom.
  weekdays:
    weekdays=weekend: fim-de-semana!, final de semana!, fds!
  near_day:
    unit=day offset=0: hoje!, hj!
    unit=day offset=1: amanhã!
    unit=day offset=2: depois de amanhã!
    unit=day offset=-1: ontem!
    unit=day offset=-2: anteontem!, antes de ontem!
  holiday:
    month=1 day=1: ano novo!, dia de ano novo!
    month=5 day=1: dia do trabalho!, dia do trabalhador!
    month=10 day=31: halloween!
    month=12 day=24: véspera de natal!
    month=12 day=25: natal, dia de natal!
    month=12 day=31: véspera de ano novo!, réveillon!
    easter=-2: sexta-feira santa!, sexta santa!
    easter=0: páscoa!, domingo de páscoa!
  this: este, esta, neste, nesta
  which:
    offset=0: este, esta, neste, nesta, deste, desta, esse, essa, nesse, nessa
    offset=1: próximo, próxima, próximos, próximas
    offset=-1: último, última, últimos, últimas
  which_after:
    offset=1: próximo, próxima, seguinte
    offset=1 coming=1: que vem
    offset=-1: passado, passada, anterior
    offset=-2: retrasado, retrasada
  final:
    nth=-1: último, última
  edge:
    nth=1: início, começo
    nth=-1: fim, final
  week_of: semana de, semana do

  part:
    part=dawn: madrugada
    part=morning: manhã
    part=afternoon: tarde
    part=night: noite
  named_time:
    hour=12 half=pm: meio-dia!
    hour=24: meia-noite!
  meridiem:
    half=am: a.m., am
    half=pm: p.m., pm
  oclock: em ponto, +h, +hs
  sharp: em ponto
  now:
    now=1: agora, agora mesmo, neste momento
  minute_word: minuto, minutos, min, +m

  at: às, à, para as, pelas, por volta das, por volta da, lá pelas
  on: no, na, ao
  in: em, no, na, nos, nas, durante
  in_later: em, daqui a, daqui, dentro de
  for: para, pra
  during: por, durante
  from: de, do, da, das, desde, a partir de, a partir do, a partir da, a partir das
  to: ao
  onto: a, às
  until: até, ateh
  between: entre
  since: desde
  after: depois de, depois do, depois da, depois das, após
  before: antes de, antes do, antes da, antes das
  ago_before: há, faz
  ago: atrás
  later: depois, mais tarde
  about: cerca de, aproximadamente, por volta de, uns, umas
  bound: mais de, menos de, pelo menos
  another: mais

  every: cada, todo, toda, todos os, todas as
  plural_day: segundas, terças, quartas, quintas, sextas, sábados, domingos
  few: alguns, algumas, vários, várias, poucos, uns, umas
  vaguely: meados
  greeting: boa, mais

rules:
  in_part:
    - of|on|<à>|<pela> part -> sure
  this_part:
    - which part -> sure unit=day
    - the|on? part which_after -> sure unit=day
  hours:
    - hour
    - hour <horas>|<hora>|<h>|<hs>|<hrs>
    - named_time
  long_clock:
    - hour|colon_clock <horas>|<hora>|<h>|<hs>|<hrs>
    - hours and count minute_word? -> as_minute cost=0.2
    - hours and <meia> -> minute=30
    - hours and <um> <quarto> -> minute=15
    - hours minus <um> <quarto> -> to=15
    - count minute_word? <para>|<pras> the? hour -> minutes_to
  clock:
    - hour <h> minute minute_word? -> sure
  date:
    - on? day_word day -> sure cost=0.5
    - ago_before length ago -> earlier sure
  unread:
    - in_later? count unit <úteis> -> sure
    - <tenho>|<tem> length -> cost=-1
