nlu:
  url: http://127.0.0.1:5006
