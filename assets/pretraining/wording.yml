# Model-written wording that suits any domain.

# {name} is a slot's name or description, and {value} one of its values.
frames:
  - "{value}"
  - "{value}"
  - "{value}"
  - "{value} please"
  - "it's {value}"
  - "{value} I think"
  - "make it {value}"
  - "let's go with {value}"
  - "how about {value}"
  - "um probably {value}"
  - "I said {value}"
  - "{value} would be good"
  - "do you have {value}"
  - "tell me about {value}"
  - "I'm after {value}"
  - "can you look up {value} for me"
  - "my {name} is {value}"
  - "the {name} is {value}"
  - "{name} {value}"
  - "{name}: {value}"
  - "{name} should be {value}"
  - "change the {name} to {value}"
  - "set {name} to {value} for me"
  - "{value} is the {name}"
  - "use {value} as the {name}"
  - "for the {name} put {value}"
  - "the {value} {name}"
  - "I want the {value} {name}"
  - "with a {name} of {value}"
  - "is there one whose {name} is {value}"
  - "I need the {name} {value}"
  - "the {name} called {value}"
  - "what is the {name}"
  - "I don't know the {name}"
  - "can I change the {name} later"

# Names that say nothing, so that the examples alone must tell.
vague_names: [value, entity, item, thing, type, option, field, parameter, detail, info, kind, choice, attribute, slot]

openings: [hi, hey, "hello,", "ok so", please, "yes,", "no,", actually, "um", "hi there,", "sorry,", "good morning", and, "quick one:", well, yo]
tails: [please, thanks, thank you, pls, thx, if possible, ", cheers", "if you can", ", thanks a lot", lol, "for me", ", is that ok", mate, "I guess", "then"]
marks: [".", "?", "!", "...", "??", "!!", " :)", " 🙂", " ?"]

# TOPv2 takes these into its spans, where the other corpora and most bots leave them out.
leading_words: [at, "on", for, by, to, from, around, until, till, about, before, after, during, in, the, a, an, my, of]

# What stands between two values of one slot.
links: [" and ", " and ", " or ", ", ", " plus ", " and also ", " & "]
