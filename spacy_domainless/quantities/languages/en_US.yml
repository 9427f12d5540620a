# Holidays whose dates differ by country. They are read if the region is US or is not set.

words:
  holiday:
    month=1 nth=3 weekday=0: martin luther king day!, martin luther king jr. day!, mlk day!
    month=2 day=2: groundhog day!
    month=2 nth=3 weekday=0: presidents day!, president's day!
    month=5 nth=2 weekday=6: mother's day!, mothers day!
    month=5 nth=-1 weekday=0: memorial day!
    month=6 nth=3 weekday=6: father's day!, fathers day!
    month=6 day=19: juneteenth!
    month=7 day=4: independence day
    month=9 nth=1 weekday=0: labor day!
    month=10 nth=2 weekday=0: columbus day!, indigenous peoples day!
    month=11 day=11: veterans day!, veteran's day!
    month=11 nth=4 weekday=3: thanksgiving day!, thanksgiving
