# What Babel's names and signs lack. Of several codes the first is meant, unless another is the
# currency of the users' region. A question mark means that there is no such default.

# These own their unit's bare name, such as `dollars`.
major: USD, EUR, GBP, JPY, CNY, CHF, INR
# In these languages the unit comes first: `dollar canadien`, but `Canadian dollar`.
unit_first: fr, es, it, pt, ca, ro
# These are no word, so they are read in any case and on either side of their number.
codes: USD, EUR, GBP, JPY, CNY, CHF, INR, CAD, AUD, NZD, SGD, HKD, MXN, BRL, ZAR, SEK, NOK, DKK,
  PLN, CZK, HUF, AED, KRW, NGN, KES, PKR, THB, IDR, MYR, UAH, TWD, VND, BTC

signs:
  USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP UYU: $
  USD: us$, usd$, usd $
  CAD: c$, c $, ca$, cad$, cad $, can$
  AUD: a$, au$, aud$, aud $
  NZD: nz$, nz $, nzd$, nzd $
  SGD: s$, sg$, sgd$
  HKD: hk$, hk $
  MXN: mx$, mex$, mex $
  BRL: r$
  EUR: €
  GBP: £
  JPY CNY: ¥, ￥
  CNY: rmb
  INR: ₹
  INR PKR LKR NPR MUR: rs.
  "? SEK NOK DKK ISK": kr.
  CHF: sfr.
  PLN: zł, zl
  CZK: kč
  RUB: ₽
  TRY: ₺
  UAH: ₴
  KRW: ₩
  NGN: ₦
  PHP: ₱
  THB: ฿
  VND: ₫
  ILS: ₪
  CRC: ₡
  LAK: ₭
  KZT: ₸
  KES: ksh
  BTC: ₿

# These are also ordinary words, so they are read only in a span that is given.
loose:
  USD: us $, u.s. $
  DEM: mark, marks, deutsche mark, deutsche marks, dm
  KRW: won
  "?": lire, crowns

names:
  EUR: euro, euros
  BTC: bitcoin, bitcoins
  PLN: zloty, zlotys, złoty, złotych
  BRL: reais
  RUB: ruble, rubles, rouble, roubles, rubel
  ZAR: rand
  NGN: naira
  THB: baht
  HUF: forint, forints
  ILS: shekel, shekels
  MYR: ringgit
  IDR: rupiah
  AED MAD: dirham, dirhams
  "? MXN ARS CLP COP PHP UYU DOP CUP": peso, pesos
  "? SEK NOK DKK ISK CZK": krona, kronor, krone, kroner, kronen
