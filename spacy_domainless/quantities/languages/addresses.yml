# The endings that make a name a web address though it has no `https://` or `www.`. Endings that
# are also words or file types, such as `is`, `me`, `to` and `py`, are left out.
endings: com, org, net, edu, gov, info, biz, io, co, ai, app, dev, xyz, tv, ly, gg, eu, uk, de, fr,
  nl, ch, se, dk, fi, cz, pt, br, mx, ar, ca, au, nz, ie, jp, cn, kr, ru, ua, tr, za, sg, hk, gr
