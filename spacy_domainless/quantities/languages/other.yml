# For a language that has no file: only what cannot be misread.

settings:
  joiners: "-, e, en, og, virgola, komma"

words:
  minus: minus, meno, min
  # Without these, `€2 milioni` would be two euros.
  scale:
    1000: mila, duizend, tusind, tusen, tys., tis., тыс., ribu, bin
    1000000: milione, milioni, miljoen, miljoner, million, millioner, milion, milyon, juta, mln,
      mio, млн
    1000000000: miliardo, miliardi, miljard, milliard, milliarder, mld, млрд

rules:
  datetime:
    - full_date
    - full_date <,>? colon_clock -> exact=1
    - full_date <,>? plain_clock
    - plain_clock -> given
