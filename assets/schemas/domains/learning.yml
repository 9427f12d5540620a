university_registry:
  slots:
    course_title:
      descriptions: [name of the class, Title of the course]
      values: [Intro to Psychology, Linear Algebra, The Modern Novel, Organic Chemistry II, War and Society, How Cities Work, Machine Learning, Ethics in Practice]
    course_code:
      descriptions: [catalogue number, Code of the module]
      values: [CS101, MATH 221, HIS3040, bio-110, ECON 2A, PHIL205, LAW1002, EE 364]
    lecturer:
      descriptions: [who teaches it, Name of the professor]
      list: person
    semester:
      descriptions: [academic term, Term in which the course runs]
      values: [fall, spring 2027, Michaelmas, second semester, summer session, term 3, winter quarter, Hilary]
    credits:
      descriptions: [credit points, Number of credits]
      list: count
    current_major:
      descriptions: [subject studied now, Student's present degree subject]
      values: [economics, nursing, physics, history, civil engineering, fine art, law, computer science]
    new_major:
      descriptions: [subject to switch to, Degree subject the student wants]
      values: [sociology, medicine, maths, history, architecture, music, law, linguistics]
    letter_grade:
      descriptions: [mark received, Grade awarded]
      values: [A-, B plus, C, distinction, "2:1", fail, first, merit]
    university:
      descriptions: [institution, Name of the college]
      values: [McGill, University of Ghana, ETH Zurich, Ohio State, IIT Madras, Monash, Trinity College, UNAM]
    student_id:
      descriptions: [enrolment number, Student's ID number]
      list: code
  templates:
    - "sign me up for {course_title} in {semester}"
    - "is {course_code} worth {credits} credits"
    - "switching to {new_major} from {current_major}"
    - "{lecturer} gave me a {letter_grade} in {course_code}"
    - "will {university} accept {course_title} for {new_major}"
    - "{student_id}, second year {current_major}"
    - "is {lecturer} teaching in {semester}"
    - "I did {credits} modules at {university}, average {letter_grade}"
    - "transcript for {student_id}"
    - it says there's a hold
    - when's graduation
    - "drop {course_code}"
    - "I'm on the waiting list for {course_title} and wondered where I stand"
    - "How do I get in touch with {lecturer} outside office hours?"
    - "I've realised that {current_major} really isn't for me"

language_tutor:
  slots:
    source_language:
      descriptions: [language translated from, Language of the original text]
      list: language
    target_language:
      descriptions: [language translated into, Language being learned or wanted]
      list: language
    phrase:
      descriptions: [words to translate, Sentence to be translated]
      values: [where is the station, I don't eat meat, how much is this, nice to meet you, my hovercraft is late, can you speak more slowly, see you tomorrow, I'd like a room for two]
    proficiency:
      descriptions: [level reached, Learner's ability]
      values: [A2, B1, beginner, fluent, upper intermediate, HSK 4, N3, conversational]
    grammar_point:
      descriptions: [rule being studied, Topic in grammar]
      values: [subjunctive, past perfect, measure words, dative case, phrasal verbs, articles, conditionals, word order]
    vocab_theme:
      descriptions: [group of words, Vocabulary category]
      values: [colours, food, family, directions, numbers, the weather, at the doctor, business]
    formality:
      descriptions: [politeness of speech, Register of the wording]
      values: [polite, casual, formal, slang, honorific, friendly, rude, neutral]
    exam:
      descriptions: [test being prepared for, Name of the language exam]
      values: [IELTS, TOEFL, DELE, JLPT, Goethe-Zertifikat, DELF, TOPIK, Cambridge First]
    daily_goal:
      descriptions: [practice time each day, Minutes of study per day]
      list: duration
    accent:
      descriptions: [regional way of speaking, Dialect or accent]
      values: [Mexican, Scottish, Québécois, Australian, Egyptian, Bavarian, southern, Kansai]
  templates:
    - "how do I say {phrase} in {target_language}"
    - "{source_language} to {target_language}: {phrase}"
    - "I'm {proficiency} and the {grammar_point} confuses me"
    - "quiz me on {vocab_theme} for {daily_goal}"
    - "what's the {formality} way, with a {accent} accent"
    - "is {daily_goal} a day enough for {exam}"
    - "does {exam} test {grammar_point}"
    - "{proficiency} {vocab_theme} words from {source_language}"
    - "is that too {formality} for {accent} speakers"
    - slower please
    - I lost my streak
    - one more time
    - "What's the best way to tell someone {phrase}"
    - "I've been learning {target_language} for a year and still can't follow a conversation."
    - "could we go over the {grammar_point} once more"

school_office:
  slots:
    pupil:
      descriptions: [child's name, Name of the student]
      list: person
    year_group:
      descriptions: [class or grade, Grade the student is in]
      values: [year 4, second grade, reception, "10th grade", form 3B, kindergarten, Year Nine, sixth form]
    absence_reason:
      descriptions: [why the child is away, Cause of the absence]
      values: [chickenpox, a dentist appointment, a funeral, a tummy bug, a music exam, a high temperature, a religious holiday, a sprained ankle]
    teacher:
      descriptions: [member of staff, Name of the teacher]
      values: [Miss Honeywell, Mr Osei, Mrs. Tanaka, Ms Ruiz, Mr Black, Madame Roux, Coach Daniels, Dr Iyer]
    school_subject:
      descriptions: [lesson, Subject on the timetable]
      values: [maths, PE, geography, drama, chemistry, French, art, religious studies]
    club:
      descriptions: [after-school activity, Extracurricular club]
      values: [chess, choir, robotics, netball, breakfast club, coding, gardening, debate]
    collected_by:
      descriptions: [who picks the child up, Relative collecting the student]
      list: relative
    trip_destination:
      descriptions: [where the outing goes, Place the field trip visits]
      values: [the science museum, London Zoo, the aquarium, Hadrian's Wall, a dairy farm, the planetarium, parliament, the recycling plant]
    uniform_item:
      descriptions: [piece of school clothing, Item of uniform]
      values: [blazer, tie, PE shorts, book bag, jumper, plimsolls, sun hat, pinafore]
    school_name:
      descriptions: [name of the school, School the child attends]
      values: [St Joseph's, Greenfield Primary, Lincoln High, King's Academy, Little Acorns, Lycée Pasteur, Riverside Middle, Hope Street School]
  templates:
    - "{pupil} in {year_group} is off with {absence_reason}"
    - "can I speak to {teacher} about {school_subject}"
    - "{collected_by} will fetch {pupil} after {club}"
    - "is {year_group} going to {trip_destination}"
    - "where do I buy a {school_name} {uniform_item}"
    - "tell {teacher} it's {absence_reason}, so no {school_subject}"
    - "do they wear the {uniform_item} to {trip_destination}"
    - "does {school_name} run {club}"
    - "{collected_by} is coming instead of me"
    - are you closed for snow
    - we're running late
    - when's half term
    - "Just to let you know that {pupil} won't be in today."
    - "she has come home without her {uniform_item} again"
    - "Is it too late to sign him up for {club}?"

chemistry_lab:
  slots:
    reagent:
      descriptions: [chemical used, Name of the compound]
      values: [sodium chloride, acetic acid, NaOH, copper sulfate, hydrogen peroxide, silver nitrate, HCl, glucose]
    solvent:
      descriptions: [liquid it is dissolved in, Solvent for the solution]
      values: [water, ethanol, DMSO, acetone, toluene, methanol, hexane, THF]
    concentration:
      descriptions: [strength of a solution, Molarity or concentration]
      values: ["0.1 M", "5 mM", two molar, "10 mg/mL", "50 ppm", "1N", "250 µM", "3% w/v"]
    sample_volume:
      descriptions: [amount of liquid, Volume to prepare]
      values: ["50 mL", "1 litre", "200 µl", "10ml", half a liter, "25 cc", "500 microlitres", "2 L"]
    labware:
      descriptions: [vessel or apparatus, Piece of laboratory equipment]
      values: [beaker, burette, round bottom flask, petri dish, fume hood, centrifuge tube, crucible, cuvette]
    technique:
      descriptions: [method of analysis, Analytical technique]
      values: [titration, NMR, HPLC, mass spec, distillation, PCR, chromatography, x-ray diffraction]
    ph:
      descriptions: [acidity, pH value]
      values: ["7.4", "3", nine, "5.5", "11", "6.8", two, "8.0"]
    element:
      descriptions: [chemical element, Entry in the periodic table]
      values: [oxygen, tungsten, carbon, neon, lithium, gold, sulphur, uranium]
    property:
      descriptions: [physical characteristic, Property to look up]
      values: [boiling point, density, molar mass, half life, solubility, viscosity, electronegativity, melting point]
    hazard_class:
      descriptions: [kind of danger, Safety classification]
      values: [flammable, corrosive, toxic, oxidising, carcinogenic, explosive, irritant, radioactive]
  templates:
    - "make {sample_volume} of {concentration} {reagent} in {solvent}"
    - "{property} of {element}"
    - "is {reagent} {hazard_class}"
    - "bring it to {ph} before {technique}"
    - "will {sample_volume} fit in a {labware}"
    - "can {technique} detect {element} at {concentration}"
    - "{solvent}'s {property}"
    - "{hazard_class} waste in the {labware} at pH {ph}"
    - I spilled something
    - show your working
    - convert the units
    - where's the safety sheet
    - "How much {reagent} do I need to weigh out for this?"
    - "we're supposed to check the product by {technique} afterwards"
    - "What happens if {element} is exposed to air?"

astronomy:
  slots:
    celestial_object:
      descriptions: [thing in the sky, "Planet, star or other body to observe"]
      values: [Saturn, the Orion Nebula, M31, Betelgeuse, the Pleiades, Europa, Halley's comet, the space station]
    constellation:
      descriptions: [pattern of stars, Name of the constellation]
      values: [Cassiopeia, Scorpius, the Southern Cross, Ursa Major, Lyra, Gemini, Cygnus, Leo]
    sky_event:
      descriptions: [happening in the sky, Astronomical phenomenon]
      values: [lunar eclipse, Perseids, aurora, supermoon, transit of Mercury, solstice, conjunction, meteor shower]
    observer_location:
      descriptions: [where they watch from, City of the observer]
      list: city
    telescope_type:
      descriptions: [kind of instrument, Optical equipment used]
      values: [Dobsonian, refractor, binoculars, Newtonian, Maksutov, spotting scope, Schmidt-Cassegrain, reflector]
    aperture:
      descriptions: [width of the lens or mirror, Diameter of the telescope]
      values: ["8 inch", "130mm", "70 mm", ten inch, "200mm", "4\"", "90 millimetre", "12in"]
    compass_direction:
      descriptions: [which way to look, Compass bearing]
      values: [north, south west, east, NNW, due south, overhead, northeast, west]
    magnitude:
      descriptions: [brightness of a star, Apparent magnitude]
      values: ["4.5", "-1.4", six, "2", "8.3", minus four, "0.03", "11"]
    space_mission:
      descriptions: [spacecraft or programme, Name of the space mission]
      values: [Voyager 2, Artemis, Chandrayaan-3, Cassini, James Webb, Rosetta, New Horizons, Apollo 13]
    moon_phase:
      descriptions: [shape of the moon, Phase of the lunar cycle]
      values: [full, new, first quarter, waning gibbous, crescent, half, waxing, last quarter]
  templates:
    - "can I see {celestial_object} from {observer_location}"
    - "next {sky_event} in {observer_location}"
    - "is {constellation} to the {compass_direction}"
    - "will a {aperture} {telescope_type} reach mag {magnitude}"
    - "what did {space_mission} find at {celestial_object}"
    - "will the moon be {moon_phase} for the {sky_event}"
    - "bright thing low in the {compass_direction} near {constellation}, maybe {magnitude}"
    - "{telescope_type} for spotting {space_mission}?"
    - "{aperture} any good when it's {moon_phase}"
    - what's up tonight
    - too cloudy
    - wow
    - "What time will {celestial_object} be high enough to see tonight?"
    - "I got a {telescope_type} for my birthday and have no idea where to point it"
    - "tell me about what {space_mission} is doing now"

research_papers:
  slots:
    paper_title:
      descriptions: [name of the article, Title of the publication]
      values: [On the Origin of Sleep, Why Most Diets Fail, A Survey of Graph Methods, Learning to Forget, The Cost of Being Poor, Ice Loss in the Eastern Arctic, Less Is More in Small Trials, Do Bees Count]
    first_author:
      descriptions: [lead researcher, Name of the paper's author]
      list: person
    journal:
      descriptions: [periodical, Journal it appeared in]
      values: [Nature, The Lancet, PLOS One, Econometrica, Physical Review B, Cell, BMJ, Journal of Ecology]
    research_field:
      descriptions: [discipline, Area of research]
      values: [neuroscience, number theory, marine biology, labour economics, archaeology, robotics, epidemiology, materials science]
    from_year:
      descriptions: [earliest year, Start of the range of years]
      list: year
    to_year:
      descriptions: [latest year, End of the range of years]
      list: year
    citation_style:
      descriptions: [reference format, Style for the bibliography]
      values: [APA, Harvard, Chicago, MLA, Vancouver, IEEE, BibTeX, OSCOLA]
    study_design:
      descriptions: [kind of study, Research methodology]
      values: [randomised trial, meta-analysis, case study, cohort, survey, systematic review, simulation, field experiment]
    institute:
      descriptions: [where the work was done, Authors' affiliation]
      values: [Max Planck Institute, CERN, MIT, Institut Pasteur, CSIRO, Tsinghua, Karolinska, the Broad]
    funder:
      descriptions: [body that gave the grant, Funding agency]
      values: [Wellcome, NSF, Gates Foundation, Horizon Europe, NIH, UKRI, DFG, the Royal Society]
  templates:
    - "cite {paper_title} in {citation_style}"
    - "{research_field} papers {from_year} to {to_year}"
    - "what has {first_author} published in {journal}"
    - "a {study_design} out of {institute}"
    - "did {funder} pay for {paper_title}"
    - "nothing after {to_year} or before {from_year}"
    - "does {journal} want {citation_style}"
    - "is {first_author} still at {institute}"
    - "{funder} calls for a {study_design} in {research_field}"
    - is it open access
    - summarise it
    - who cites this
    - "I'm trying to track down a paper called {paper_title}"
    - "Can you find recent work in {research_field} that I might have missed?"
    - "it was written by {first_author} some time around {from_year}"

maths_homework:
  slots:
    maths_topic:
      descriptions: [area of mathematics, Topic of the lesson]
      values: [fractions, quadratics, trigonometry, long division, probability, integration, prime numbers, vectors]
    expression:
      descriptions: [formula or sum, Equation or calculation to solve]
      values: ["3x + 5 = 20", "12 times 14", "x^2 - 9", "2/3 + 1/4", sin 30, the square root of 81, "7(y-2)", "15% of 80"]
    shape:
      descriptions: [geometric figure, Shape in the problem]
      values: [triangle, circle, trapezium, cylinder, cone, rhombus, cube, hexagon]
    quantity_sought:
      descriptions: [what to find, Measure to be calculated]
      values: [area, perimeter, volume, gradient, radius, mean, hypotenuse, surface area]
    from_unit:
      descriptions: [unit converted from, Unit the value is given in]
      values: [inches, litres, miles, kilograms, degrees, ounces, hours, acres]
    to_unit:
      descriptions: [unit converted to, Unit the answer should be in]
      values: [centimetres, gallons, kilometres, pounds, radians, grams, seconds, hectares]
    my_answer:
      descriptions: [result the student got, Student's attempted solution]
      values: ["42", "5", "3.14", eleven twelfths, "-3", "168", "0.5", nine]
    decimal_places:
      descriptions: [digits after the point, Precision of the result]
      list: count
    theorem:
      descriptions: [named rule, Theorem or formula to apply]
      values: [Pythagoras, the chain rule, Bayes' theorem, the sine rule, BODMAS, the quadratic formula, L'Hôpital, the binomial theorem]
    exercise_number:
      descriptions: [which question, Number of the exercise]
      values: ["4b", question 12, "3(ii)", number seven, Q9, ex 2.5, part c, "18"]
  templates:
    - "solve {expression}"
    - "{quantity_sought} of a {shape}"
    - "{from_unit} in {to_unit} to {decimal_places} places"
    - "I got {my_answer} for {exercise_number}"
    - "do I use {theorem} for {expression}"
    - "how many {to_unit} is that in {from_unit}"
    - "{exercise_number} is {maths_topic}, something about a {shape}"
    - "is the {quantity_sought} {my_answer}, rounded to {decimal_places}"
    - "explain {theorem}, we're doing {maths_topic}"
    - I don't get it
    - don't tell me the answer
    - this is so boring
    - "We started {maths_topic} today and I didn't understand any of it"
    - "Can you show me how to work out {expression} step by step?"
    - "my teacher says {my_answer} is wrong but I can't see why"

family_history:
  slots:
    ancestor:
      descriptions: [relative being traced, Full name of the forebear]
      values: [Ellen Brophy, Josef Novak, Mary Ann Smith, Giuseppe Russo, Wong Ah Sing, Abraham Levi, Ingeborg Dahl, Samuel Freeman]
    maiden_name:
      descriptions: [surname before marriage, Birth surname of a married woman]
      values: [Murphy, Schneider, Green, Okonkwo, Castillo, Petrov, MacLeod, Taylor]
    birth_year:
      descriptions: [year born, Year of birth]
      values: ["1842", "1901", "1788", "1923", "1867", "1899", "1910", "1815"]
    death_year:
      descriptions: [year died, Year of death]
      values: ["1917", "1944", "1851", "1988", "1902", "1963", "1879", "1936"]
    birthplace:
      descriptions: [where they were born, Town of birth]
      list: city
    emigrated_to:
      descriptions: [country they moved to, Country of settlement]
      list: country
    occupation:
      descriptions: [what they did for a living, Ancestor's trade]
      values: [blacksmith, seamstress, coal miner, midwife, sailor, farm labourer, clerk, cooper]
    archive_record:
      descriptions: [kind of document, Type of historical record]
      values: [census, baptism register, passenger list, will, marriage licence, obituary, draft card, land deed]
    kinship:
      descriptions: [how they are related, Relationship to the user]
      values: [great grandmother, second cousin, great uncle, stepfather, half sister, great great grandfather, niece, godmother]
    regiment:
      descriptions: [military unit, Army unit served in]
      values: [Royal Fusiliers, "54th Massachusetts", Gurkha Rifles, Black Watch, "101st Airborne", King's African Rifles, Light Horse, Irish Guards]
  templates:
    - "{ancestor}, {birth_year} to {death_year}"
    - "my {kinship} was born a {maiden_name} in {birthplace}"
    - "a {occupation} who left {birthplace} for {emigrated_to}"
    - "any {archive_record} for {ancestor}"
    - "served with the {regiment}, died {death_year}"
    - "née {maiden_name}, b. {birth_year}"
    - "the {archive_record} says {occupation}"
    - "did the {regiment} go to {emigrated_to}? my {kinship} did"
    - I've hit a dead end
    - can't read the handwriting
    - add to my tree
    - "who was {ancestor}"
    - "I'm trying to find out what became of {ancestor} after the war."
    - "family legend says they came from {birthplace}"
    - "Where would I look for a {archive_record} from that far back?"

driving_school:
  slots:
    instructor:
      descriptions: [person teaching, Name of the driving instructor]
      list: person
    transmission:
      descriptions: [kind of gearbox, Whether the car is manual or automatic]
      values: [manual, automatic, stick shift, auto, semi automatic, CVT, stick, paddle shift]
    manoeuvre:
      descriptions: [driving skill, Maneuver to practice]
      values: [parallel parking, hill start, three point turn, roundabouts, emergency stop, reversing, merging, night driving]
    test_centre:
      descriptions: [where the test is taken, Location of the driving test]
      values: [Mill Hill, Northfield DMV, Wood Green, Bankstown, Tallaght, Eastside, Goodmayes, Port Credit]
    lesson_day:
      descriptions: [day of the week, Weekday of the lesson]
      list: weekday
    licence_class:
      descriptions: [category of licence, Type of driver's license]
      values: [category B, motorcycle, class C, CDL, A2, provisional, heavy goods, learner's permit]
    road_sign:
      descriptions: [traffic sign, Name of the road sign]
      values: [give way, no entry, stop, clearway, one way, school zone, national speed limit, no overtaking]
    speed_limit:
      descriptions: [fastest allowed, Posted speed]
      values: ["30 mph", "50 km/h", seventy, "20", "100kph", "45 miles an hour", "60", "110"]
    mock_score:
      descriptions: [marks in a practice test, Number of correct answers]
      values: ["43", "38", forty seven, "50", "29", "44", thirty five, "41"]
    total_questions:
      descriptions: [number of questions in the test, Maximum marks available]
      values: ["50", forty, "45", sixty, "75", fifty, "40", "100"]
  templates:
    - "is {instructor} free {lesson_day} for {transmission}"
    - "I keep messing up {manoeuvre}"
    - "{licence_class} test at {test_centre}"
    - "is it {speed_limit} after a {road_sign} sign"
    - "scored {mock_score} of {total_questions}"
    - "{instructor} says {test_centre} always asks for {manoeuvre}"
    - "does {licence_class} cover {transmission}"
    - "there were {total_questions} and I only got {mock_score}, missed the {road_sign} one"
    - "got flashed doing {speed_limit} on {lesson_day}"
    - "I passed!!"
    - I'm really nervous
    - how many lessons will I need
    - "I'd like to spend the next lesson practising {manoeuvre}"
    - "Could I change to {lesson_day} as I've started a new job?"
    - "I didn't really get on with {instructor} and would like someone else"
