# Chinese: money in digits.

words:
  scale:
    100: 百
    1000: 千
    10000: 万, 萬
    100000000: 亿, 億

currencies:
  CNY: 元, 块, 块钱, ¥, ￥
