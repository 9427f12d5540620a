# Numbers, money and ISO dates, for every language. README.md describes the notation.

settings:
  waking: 7
  measures: kg, g, mg, lb, lbs, oz, km, cm, mm, mi, ft, ml, cl, l, kb, mb, gb, tb, mph, kw, x

words:
  short_scale:
    1000: +k

rules:
  scaled:
    - multiplier <->? scale -> scale_up sure
    - multiplier scale and|<->? tail -> scale_up sure
    - a? scale -> scale_one sure
    - a? scale and? tail -> scale_one sure
    - count short_scale -> multiply sure
    - count vague_scale -> multiply given
    - fraction|denominator of? a? scale -> multiply sure
    - couple of? scale -> multiply sure
    - a? dozen -> sure
    - count dozen -> multiply sure
    - fraction a? dozen -> multiply sure
  multiplier:
    - count|mixed|scaled
  tail:
    - count|mixed|scaled
    - fraction -> proper
  fraction:
    - a? half
    - one half -> sure
    - a denominator
    - one <->? denominator -> sure
    - count <->? denominators -> multiply sure
  mixed:
    - count and? fraction -> add
  decimal:
    - count|scaled point figures -> begin_decimal sure
    - point figures -> begin_decimal given
    - decimal figures -> extend_decimal
  count:
    - decimal -> read_decimal
  unsigned:
    - count|scaled|mixed|fraction
  negative:
    - minus|<−> unsigned -> negate sure
  number:
    - unsigned
    - negative
    - <+> unsigned -> given
    - count out_of count|scaled -> divide given
    - count over count|scaled -> divide sure open
    - a|one spelled_ordinal -> reciprocal given
    - couple -> given

  bare_ordinal:
    - digits ordinal_suffix -> sure
    - spelled_ordinal
  ordinal:
    - bare_ordinal
    - the|possessive bare_ordinal -> sure
    - scaled and? bare_ordinal -> ordinal_after sure
    - the? count -> whole given

  figure:
    - unsigned|price
  signed_amount:
    - currency_sign figure -> amount sure
    - currency_sign count vague_scale -> amount sure
    - count currency_sign scale -> amount sure
    - currency_code|currency_name|loose_currency figure -> amount given
  named_amount:
    - figure <->? currency_sign|currency_name|currency_code -> amount sure
    - figure <->? loose_currency -> amount given
    - scaled of currency_name -> amount sure
    - count vague_scale currency_sign|currency_name -> amount sure
    - a currency_name -> amount sure
  positive_amount:
    - signed_amount|named_amount
    - signed_amount currency_sign|currency_name|currency_code -> name_currency
    - signed_amount|named_amount nationality -> name_currency open
    - figure <->? minor_unit -> minor_amount sure
    - two_figures short_minor_unit -> minor_amount sure
    - signed_amount|named_amount and|<,>? count minor_unit -> add_minor
    - named_amount and? two_figures -> add_minor open
    - signed_amount|named_amount and count -> add_minor given
    - named_amount and fraction -> add_to_amount
    - fraction a currency_name -> amount sure
  money:
    - positive_amount
    - minus|<−> positive_amount -> negate_amount
    - currency_sign negative -> amount sure
    - about positive_amount -> given
    - number|price -> amount given cost=1

  datetime:
    - timestamp

  unread:
    # With a leading zero, digits are part of a phone number or the like.
    - count? code count?
    # `nineteen ninety nine dollars`, `10 to 20 dollars`, `a few hundred dollars`.
    - count to|or|dash? named_amount
    - a? few scale of? currency_name? -> sure
    # `$1.000` is likelier a thousand from another country than one dollar.
    - currency_sign three_places -> sure cost=-1
    - three_places currency_sign|currency_name -> sure cost=-1
