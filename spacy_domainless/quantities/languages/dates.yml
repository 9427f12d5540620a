# Dates, times and durations, for each language that lists their words. README.md describes the
# notation.

words:
  dash: "-, –, —, −, ~"
  zone:
    zone=0: utc, gmt
  named_zone: est, edt, cst, cdt, mst, mdt, pst, pdt, cet, cest, bst, aest, jst, mez, mesz

rules:
  unit:
    - calendar_unit|clock_unit
  length:
    - unsigned <->? unit -> length sure
    - a unit -> length
    - count short_unit -> length
    - count rare_unit -> length given
    - unit and fraction -> length sure
    - couple of? unit -> length sure
    - fraction of? a unit -> length sure
    - half <->? unit -> length sure
    - count unit and fraction -> length sure
    - a unit and fraction -> length sure
    - length and|<,>? length -> add_durations sure
    - count hour_unit and? minute -> clock_length sure open cost=1
    - a hour_unit and minute -> clock_length sure open cost=1
  duration:
    - length
    - unsigned <->? night_unit -> length sure
    - a|the night_unit -> length
    - a? whole unit|night_unit -> length
    - the|a? unit -> length given
    - for|during|another|about|bound duration -> sure
    - in_later|within|to|by|of length -> given
    - length long
    - a? unit <->? long -> length sure
    - count more unit -> length sure
    - colon_clock hour_unit -> clock_length sure

  # A day of the month, said so that it is nothing else.
  nth_day:
    - digits ordinal_suffix -> as_day
    - spelled_ordinal -> as_day
  any_day:
    - day|nth_day
    - nth_day day_word
    - day_word day
  separator:
    - <,>|<->|</>|<.> -> nothing
  any_year:
    - year
    - scaled -> as_year
    - spelled spelled -> year_in_halves
    - spelled zero spelled -> year_in_halves
  named_year:
    - any_year
    - year_word any_year -> sure
  day_month:
    - the? day of|<->|</>|<.>? month -> sure
    - the? nth_day of|<->|</>? month -> sure
    - the? day_word day of? month -> sure
    - the? nth_day day_word of month -> sure
    - month <->|</>? day -> sure
    - month <,>? the? nth_day -> sure
    - month the day -> sure
    - the? day|nth_day of? may -> sure open
    - the? day|nth_day of|<->|</>|<.> may -> sure
    - may <->|</>|the? day|nth_day -> sure
    - the? slashed_date
    - the? dotted_date -> cost=1
    - the? holiday
  any_month:
    - month|may
  quarter:
    - <q> digits -> as_quarter sure
    - the? bare_ordinal quarter_word -> as_quarter
    - <h> digits -> as_half_year given
  # Days that are named together, and from which others can be counted.
  period:
    - any_month|quarter
    - any_month|quarter <,>|<->|</>|of|in? named_year -> sure
    - any_month of short_year -> sure open cost=2
    - year <->|</>? any_month|quarter -> sure
    - year <-> digits -> as_month given cost=-1
    - year_month
    - the? which calendar_unit -> sure
    - the? calendar_unit which_after -> sure
    - the? which any_month -> sure
    - any_month which_after -> sure
    - the? month_word of any_month named_year? -> sure
    - the? week_word digits -> as_week offset=0
    - the? week_word digits of|<,>? named_year -> as_week sure
    - any_month|quarter of? the? which calendar_unit -> sure
    - any_month|quarter of the? calendar_unit which_after -> sure
  whole:
    - all the? -> nothing
  container:
    - period|named_year
    - the calendar_unit
  within_container:
    - of|in container
    - of calendar_unit
  position:
    - bare_ordinal -> as_nth
    - final
  date:
    - near_day|full_date|period|day_month
    - the full_date
    - day_month separator|of|in? named_year -> sure
    - day <->|</> any_month <->|</> short_year -> sure
    - any_month <->|</> day <->|</> short_year -> sure
    - day_month short_year -> given cost=2
    - year separator? day_month -> cost=1
    - day digits short_year -> as_month given cost=1
    - any_month separator year separator day -> sure
    - day separator year separator any_month -> sure
    - the? day_word day of may -> sure
    - the? nth_day day_word of may -> sure
    - day separator? digits separator? year -> as_month given cost=1
    - year digits day -> as_month given
    - the? which day_month -> sure
    - day_month which_after -> sure
    - the? weekday|weekdays
    - the? which weekday|weekdays -> sure
    - the? weekday|weekdays which_after -> sure
    - this weekday|weekdays which_after -> sure
    - the? nth_day -> open cost=1
    - the? day_word day -> cost=1
    - on the digits -> as_day sure open cost=1
    - all day_word link? date
    - the? any_day of|in period -> sure
    - the? any_day of|in the? calendar_unit -> sure
    - the? any_day the? which calendar_unit -> sure
    - the? weekday <,>? the? nth_day|day -> sure open cost=0.5
    - the? weekday <,>? the nth_day -> sure cost=0.5
    - the? weekday <,>? the? day_word day -> sure
    - the? position weekday|counted within_container -> sure
    - the? edge of container|calendar_unit -> sure
    - the? week_of date -> around=week
    - in_later about? length from_now|later? -> later sure
    - in_later length from moment -> later
    - length from_now -> later sure
    # These often count from something else than now: `move it an hour later`.
    - length later -> later given
    - length earlier -> earlier given
    - length ago -> earlier sure
    - ago_before about? length -> earlier sure
    - length|one_unit after|from moment -> later
    - length|one_unit before moment -> earlier
    - the? weekday|weekdays after date -> first_after sure
    - the? weekday|weekdays before date -> last_before sure
  one_unit:
    - the? calendar_unit -> length

  # A time of day that may be something else: `7`, `seven thirty`, `7.30`.
  bare_clock:
    - hour|long_clock|dotted_clock
    - four_figure_clock -> cost=0.5
    - three_figure_clock -> given
  long_clock:
    - hour minute
    - hour zero count -> as_minute
  clock:
    - colon_clock -> sure
    - hour <:> minute -> open
    - bare_clock|colon_clock oclock -> sure
  time:
    - clock|named_time
    - bare_clock|clock|three_figure_clock meridiem -> sure
    - hour|long_clock in_part -> sure
    - long_clock part -> sure
    - bare_clock part|in_part -> given
    - in_part|this_part
    - part -> cost=0.2
    - in_part|part hour -> open
    - bare_clock this_part -> given
    - long_clock -> open
    - at about? bare_clock -> sure open
    - about hour -> open
    - time zone|sharp
    - now
    - end_of_day

  link:
    - <,>|<->|<(>|<)> -> nothing cost=0.01
    - on|at|of|for -> nothing
    - <,>|<)> on|at|of|for -> nothing cost=0.01
    - <,>? at? about -> nothing
    - <,>? starting at|on? -> nothing
    - <)> <-> -> nothing
  moment:
    - date|time
    - moment link? date|time -> attach
    - moment in period
    - the part of date
    - moment <(> date <)>
    - moment <,>? at about? bare_clock -> attach sure
    - moment about bare_clock -> attach sure open
    - moment <,>|for? dotted_clock -> attach open
    - moment <,>|for? bare_clock -> attach given cost=1.5
    - bare_clock link? date|this_part -> attach given cost=1.5
    - at about? bare_clock link? date|this_part|in_part -> attach sure
    - at about? three_figure_clock link? date|this_part|in_part -> attach sure
    - date <,>? at about? three_figure_clock -> attach sure open

  # One end of a range, where a bare number is an hour or a day like the other end.
  end:
    - moment
    - the? day -> cost=1
    - bare_clock -> cost=0.1
    - the bare_clock -> cost=0.1
    - moment link? bare_clock -> cost=0.1
    - bare_clock link? date|this_part -> cost=0.1
    - named_year
    - to_date
  opening:
    - moment
    - the? day -> cost=1
    - moment link? bare_clock -> cost=0.1
    - bare_clock|named_year -> cost=0.1
  range:
    - opening to|until|dash end -> between cost=0.6
    - from|between opening to|onto|until|dash end -> between
    - opening onto end -> between given cost=2
    - between opening and end -> between
    - from|between? the? nth_day to|until|dash the? nth_day -> between sure open cost=1
    - between the? nth_day and the? nth_day -> between sure open cost=1
    - from|between any_month to|onto|until|dash|and any_month|to_date -> between sure
    - from|between year to|onto|until|dash|and year -> between sure open
    - from|between long_clock to|onto|until|dash|and bare_clock -> between sure open
    - moment <,>? from opening to|onto|until|dash end -> between
    - moment <,>? between opening and|to|dash end -> between
    - after about? moment|named_year -> onwards
    - before about? moment|named_year -> up_to
    - moment or_later -> onwards
    - moment or_earlier -> up_to
    - in|within|for? the? which length -> stretch sure
    - in|within|for? the? count which unit -> stretch_of sure
    - in|within|for? the? length which_after -> stretch sure
    - in|within the which unit -> stretch_of sure cost=-1
    - within length -> stretch sure
    - in|for? the? rest of the|this? calendar_unit -> rest_of sure
    - for length from moment -> stretch cost=-1
    - length starting on? moment -> stretch
    - from moment for length -> stretch given
    - date|this_part <,>? open_range -> on_day
    - open_range link? date|this_part -> on_day
  open_range:
    - after about? time|bare_clock -> onwards
    - before about? time|bare_clock -> up_to

  datetime:
    - moment|range|open_range
    - at|about|for|by|until|to|onto|starting on|about? moment
    - from on|about? moment -> cost=1.5
    - for range
    - of moment|range -> given
    - on moment|range
    - on the? weekday -> sure
    - on the? nth_day|slashed_date|dotted_date -> sure open cost=1
    - by|until|from|for the nth_day -> sure open
    - the digits ordinal_suffix -> as_day sure open
    - in|until|by|from period|named_year -> sure open
    - in date|range
    - in moment -> given cost=1
    - for|by|until long_clock -> sure open
    - the week_word -> unit=week given
    - since moment|named_year -> sure open look=back
    - since moment -> look=back
    - named_year -> given
    - for|by|until|about? bare_clock -> given cost=0.5
    - on? the day -> given

  recurrence:
    - every other? date|part -> nothing
    - on? plural_day -> nothing
    - recurrence and|<,>? weekday|plural_day -> nothing
  unread:
    - every other? count? unit|night_unit -> repeated sure
    - recurrence -> repeated sure
    - recurrence link? moment|range -> repeated sure
    - recurrence at bare_clock -> repeated sure
    - time|range link? recurrence -> repeated sure
    - holiday weekdays
    - the? which calendar_unit which calendar_unit
    - the? edge of the? weekdays|range -> sure
    - the? position counted of range
    - period link? time
    - moment|range <(>? named_zone
    - moment zone dash|<+> count|colon_clock
    - vaguely of|in|<->? the? period|calendar_unit|weekdays|named_year
    - in_later|ago_before|within? a? few unit from_now|ago? -> sure
    - in_later|ago_before|within? a? few unit after|before|from moment -> sure
    - in_later|within? count to|dash|or length from_now|ago? -> sure cost=-1
    - in_later|within? the? which? count working calendar_unit from_now|ago? -> sure
    - in_later|within? the? which? count working calendar_unit after|before|from moment -> sure
    - the? position|which working calendar_unit within_container? -> sure
    - the? position count unit within_container -> sure
    - the? part after|before date
    - date at broken_clock
    - weekday <,>? the? digits ordinal_suffix
    - at bare_clock or|and bare_clock link? date|this_part
    - length old -> cost=-1
    - greeting part
    - at|on|in|for|by|from|until|since|after|before unread
    - count meridiem -> sure
    - date link? count meridiem
