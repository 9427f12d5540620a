# What Babel's names and signs lack. Of several codes the first is meant, unless another is the
# currency of the users' region. A question mark means that there is no such default.

# These own their unit's bare name, such as `dollars`.
major: USD, EUR, GBP, JPY, CNY, CHF, INR
# In these languages the unit comes first: `dollar canadien`, but `Canadian dollar`.
unit_first: fr, es, it, pt, ca, ro
# These are no word, so they are read in any case and on either side of their number.
codes: USD, EUR, GBP, JPY, CNY, CHF, INR, CAD, AUD, NZD, SGD, HKD, MXN, BRL, ZAR, SEK, NOK, DKK,
  PLN, CZK, HUF, AED, KRW, NGN, KES, PKR, THB, IDR, MYR, ILS, UAH, TWD, VND, BTC

signs:
  USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP UYU: $
  USD: us$, u.s.$, usd$
  CAD: c$, ca$, cad$, can$
  AUD: au$, aud$
  NZD: nz$, nzd$
  SGD: sg$, sgd$
  HKD: hk$
  MXN: mx$, mex$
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
