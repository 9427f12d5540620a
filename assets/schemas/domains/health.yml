pharmacy_refill:
  slots:
    medication:
      descriptions: [name of the drug, The medicine to be refilled]
      values: [metformin, ibuprofen, Ventolin, atorvastatin, sertraline, amoxicillin, vitamin D, levothyroxine, Eliquis, folic acid]
    dose:
      descriptions: [strength taken each time, Dosage of the medicine]
      values: ["500mg", "10 mg", two puffs, "5ml", "75 micrograms", "1000 IU", half a gram, "20 units"]
    dosage_form:
      descriptions: [physical form of the medicine, "Whether it comes as pills, liquid or another form"]
      values: [tablets, capsules, syrup, inhaler, patches, eye drops, cream, chewables]
    frequency:
      descriptions: [how often it is taken, Schedule for taking the medicine]
      list: frequency
    prescriber:
      descriptions: [doctor who wrote the prescription, Name of the prescribing clinician]
      values: [Dr Shah, Dr. Lindqvist, Doctor Mbeki, Nurse Alvarez, Dr Wu, Prof Hartley, Dr Anne Moss, Dr. Haddad]
    pharmacy:
      descriptions: [chemist that dispenses it, Name of the drugstore]
      values: [Boots, Walgreens, CVS, Apollo, Chemist Warehouse, Hillside Drugs, Clicks, Well Pharmacy]
    rx_number:
      descriptions: [prescription reference, Number printed on the prescription]
      list: code
    supply_length:
      descriptions: [how long the supply should last, Period that the prescription covers]
      list: period
    side_effect:
      descriptions: [unwanted reaction to a drug, Adverse effect the patient has noticed]
      values: [dizziness, dry mouth, a rash, nausea, leg cramps, bad dreams, heartburn, blurred vision]
    patient_name:
      descriptions: [who the medicine is for, Full name of the patient]
      list: person
  templates:
    - "running low on {medication} {dose}"
    - "{prescriber} put me on {medication} {frequency} and now I get {side_effect}"
    - "send {rx_number} over to {pharmacy}"
    - "can I have {dosage_form} instead, enough for {supply_length}"
    - "picking up for {patient_name}, ref {rx_number}"
    - "is {side_effect} normal at {dose}"
    - "does {pharmacy} stock {medication} {dosage_form}"
    - "{patient_name} needs {supply_length} worth, {prescriber} approved it"
    - "I take it {frequency}"
    - are you open late
    - I forgot whether I took it
    - refill please
    - "Good morning, I have nearly finished my {medication} and I'm going away soon."
    - "ever since I started the new ones I keep getting {side_effect}"
    - "Please ask {prescriber} whether I can go up to {dose}."

symptom_triage:
  slots:
    symptom:
      descriptions: [what the patient feels, Sensation or sign that the patient reports]
      values: [swelling, a stabbing pain, numbness, itching, stiffness, pins and needles, a burning feeling, bruising]
    body_part:
      descriptions: [where on the body, Part of the body that is affected]
      values: [left knee, lower back, chest, right wrist, throat, big toe, neck, stomach, shoulder blade]
    onset:
      descriptions: [when it began, Day the symptoms started]
      list: past_date
    severity:
      descriptions: [how bad it is, Intensity of the complaint in words]
      values: [mild, unbearable, moderate, severe, barely noticeable, pretty bad, excruciating, manageable]
    body_temperature:
      descriptions: [fever reading, Patient's measured temperature]
      values: ["38.5", "101F", "39 degrees", "37.8 C", a hundred and two, "40.1", "99.6", "38°"]
    patient_age:
      descriptions: [how old the patient is, Age of the sick person in years]
      list: age
    existing_condition:
      descriptions: [long-term illness they already have, Chronic disease in the medical history]
      values: [asthma, type 2 diabetes, high blood pressure, epilepsy, Crohn's disease, arthritis, COPD, lupus]
    allergen:
      descriptions: [what they are allergic to, Substance that causes an allergic reaction]
      values: [penicillin, latex, bee stings, aspirin, peanuts, pollen, iodine, codeine]
    trigger_activity:
      descriptions: [what brings it on, Activity that makes the symptom worse]
      values: [climbing stairs, lying down, eating, bending over, running, coughing, typing, standing up]
    pain_score:
      descriptions: [pain on a scale of ten, Numeric rating of the pain]
      values: ["2", "3", four, "5", six, "7", eight, "9"]
  templates:
    - "{symptom} in my {body_part} since {onset}"
    - "it's {severity}, worse after {trigger_activity}"
    - "she's {patient_age} and the thermometer says {body_temperature}"
    - "I have {existing_condition} and can't go near {allergen}"
    - "{trigger_activity} makes my {body_part} hurt, about {pain_score} out of 10"
    - "age {patient_age}, history of {existing_condition}, now {symptom}"
    - "was {body_temperature} {onset}"
    - "I'd say a {pain_score}, so {severity}"
    - "I react badly to {allergen}"
    - should I be worried
    - "my {body_part} feels weird"
    - can I talk to a nurse
    - "I woke up with {symptom} and it doesn't seem to be going away"
    - "My son is {patient_age} and he keeps holding his {body_part}."
    - "is it safe to take something for it if I have {existing_condition}"

lab_results:
  slots:
    test_name:
      descriptions: [medical test ordered, Name of the laboratory test]
      values: [full blood count, HbA1c, lipid panel, thyroid function, urine culture, liver enzymes, PSA, allergy screen]
    specimen:
      descriptions: [kind of sample, Type of specimen given]
      values: [blood, urine, saliva, stool, throat swab, tissue, plasma, sputum]
    collection_date:
      descriptions: [when the sample was taken, Date of the sample]
      list: past_date
    analyte:
      descriptions: [substance measured, Marker whose level is reported]
      values: [cholesterol, iron, glucose, potassium, creatinine, B12, white cells, cortisol]
    reading:
      descriptions: [measured level, Numeric result of the test]
      values: ["5.4 mmol/L", "210 mg/dL", "13 g/dL", "0.9", "88 ng/mL", "4.2", "140 mEq/L", "6.1%"]
    hospital:
      descriptions: [clinic or hospital, Name of the medical facility]
      values: [St Mary's, Mercy General, Aga Khan Hospital, Royal Infirmary, Lakeside Clinic, Charité, Mount Hope, City Medical Centre]
    date_of_birth:
      descriptions: [patient's birthday, Date the patient was born]
      values: ["4 May 1971", "12/03/1988", July 9th 2001, "1965-10-22", "2 Feb 94", "March 30, 1957", "01.11.1979", the 6th of June 1990]
    fasting_time:
      descriptions: [how long without food, Hours fasted before the test]
      list: duration
    department:
      descriptions: [medical specialty, Hospital unit handling the case]
      values: [cardiology, oncology, endocrinology, renal, paediatrics, ENT, dermatology, haematology]
    mrn:
      descriptions: [medical record number, Patient's hospital ID]
      list: code
  templates:
    - "is my {test_name} from {collection_date} back yet"
    - "{analyte} came out at {reading}, is that high"
    - "gave a {specimen} sample at {hospital} {collection_date}"
    - "born {date_of_birth}, hospital number {mrn}"
    - "forward the {test_name} to {department} at {hospital}"
    - "I'd only fasted {fasting_time} before they took {specimen}"
    - "{department} wants my {analyte} rechecked"
    - "{mrn} {date_of_birth}"
    - "{reading} after {fasting_time} with nothing to eat"
    - I can't log in to see anything
    - what does the asterisk mean
    - "any results?"
    - "I had some tests done at {hospital} and haven't heard anything since"
    - "Could someone explain why my {analyte} is flagged in red?"
    - "the nurse said the {test_name} would take about a week"

vet_clinic:
  slots:
    pet_name:
      descriptions: [what the animal is called, Name of the pet]
      values: [Biscuit, Luna, Mr Whiskers, Pepper, Ziggy, Mochi, Captain, Noodle, Bear]
    species:
      descriptions: [kind of animal, What sort of pet it is]
      values: [dog, cat, rabbit, parrot, guinea pig, tortoise, ferret, bearded dragon]
    breed:
      descriptions: [pedigree or variety, Breed of the dog or cat]
      values: [border collie, Maine Coon, dachshund, Shiba Inu, French bulldog, Siamese, labradoodle, greyhound]
    procedure:
      descriptions: [treatment to be done, Veterinary service requested]
      values: [neutering, booster jab, dental clean, microchipping, nail trim, x-ray, worming, ultrasound]
    pet_weight:
      descriptions: [how heavy the animal is, Body weight of the pet]
      list: weight
    swallowed_item:
      descriptions: [thing the pet ate, Something harmful the animal has eaten]
      values: [a sock, dark chocolate, grapes, rat poison, a chicken bone, lily petals, a hair tie, chewing gum]
    visit_date:
      descriptions: [day of the visit, Date of the appointment]
      list: date
    owner:
      descriptions: [person the pet belongs to, Name of the pet's owner]
      list: person
    behaviour:
      descriptions: [how the animal is acting, Unusual behavior seen in the pet]
      values: [limping, hiding, scratching a lot, off her food, panting, throwing up, very sleepy, drinking loads]
    arrival_time:
      descriptions: [when they will come in, Time of the appointment]
      list: time
  templates:
    - "help my {species} just ate {swallowed_item}"
    - "{pet_name} is due for {procedure}"
    - "{pet_weight} {breed}, keeps {behaviour}"
    - "can I bring {pet_name} in {visit_date} at {arrival_time}"
    - "it's under {owner}, the {breed}"
    - "{procedure} for a {species} of {pet_weight}, how much"
    - "he's been {behaviour} since he got at {swallowed_item}"
    - "{owner} here, we'll be there by {arrival_time}"
    - "{visit_date} works"
    - do you do home visits
    - poor thing
    - is there an emergency line
    - "We have just adopted a {breed} and she needs a check up"
    - "I'm a bit worried because {pet_name} has been {behaviour} all day"
    - "How much would you charge for a {procedure} if we came in {visit_date}?"

gym_log:
  slots:
    exercise:
      descriptions: [movement performed, Name of the lift or exercise]
      values: [deadlift, bench press, lunges, pull ups, kettlebell swings, leg press, burpees, overhead press]
    sets:
      descriptions: [number of rounds, How many sets were done]
      list: count
    reps:
      descriptions: [repetitions in each set, How many times the movement is repeated]
      list: count
    load:
      descriptions: [weight lifted, Amount of weight on the bar]
      values: ["60kg", "135 lbs", twenty kilos, "100 kg", "45 pounds", "12.5kg", "225", bodyweight]
    muscle_group:
      descriptions: [muscles to train, Area of the body to work out]
      values: [glutes, abs, hamstrings, upper back, triceps, calves, shoulders, core]
    equipment:
      descriptions: [gear used, Training equipment available]
      values: [dumbbells, resistance band, barbell, rowing machine, medicine ball, cable stack, TRX, squat rack]
    rest_interval:
      descriptions: [break between sets, Recovery time between efforts]
      values: ["30 seconds", a minute, "90s", two minutes, "45 sec", "3 min", "20 secs", "75 seconds"]
    heart_rate:
      descriptions: [pulse, Heart beats per minute]
      values: ["142 bpm", "165", "120 beats a minute", "98bpm", "178", one fifty, "133", "155 bpm"]
    workout_length:
      descriptions: [how long the session lasts, Duration of the workout]
      list: duration
    fitness_level:
      descriptions: [how experienced they are, User's level of training]
      values: [beginner, intermediate, advanced, out of shape, elite, novice, very fit, rusty]
  templates:
    - "{sets} sets of {reps} {exercise} at {load}"
    - "log {exercise} {sets} x {reps}"
    - "give me {workout_length} for {muscle_group}, I only have {equipment}"
    - "I'm {fitness_level}, is {rest_interval} enough of a break"
    - "peaked at {heart_rate} over {workout_length}"
    - "{fitness_level} routine with {equipment}"
    - "hit {load} today!"
    - "rest {rest_interval} then {muscle_group}"
    - "still at {heart_rate} after the {exercise}"
    - I skipped today
    - undo that
    - how am I doing this month
    - "can you put together something that works my {muscle_group} without hurting my back"
    - "I finally managed {load} on the {exercise} this morning"
    - "What can I do at home with just a {equipment}?"

optician:
  slots:
    frame_shape:
      descriptions: [outline of the glasses, Style of the spectacle frames]
      values: [round, cat eye, aviator, rectangular, wraparound, rimless, hexagonal, oval]
    lens_type:
      descriptions: [kind of lenses, Design of the corrective lenses]
      values: [varifocal, single vision, bifocal, photochromic, toric, high index, polarised, reading]
    left_eye_power:
      descriptions: [prescription for the left eye, Lens strength on the left side]
      values: ["-1.25", "+2.00", "-3.5", minus four, "+0.75", "-6.00", plus one, "-2.75"]
    right_eye_power:
      descriptions: [prescription for the right eye, Lens strength on the right side]
      values: ["-1.25", "+2.00", "-3.5", minus two, "+0.50", "-5.25", plus three, "-0.75"]
    coating:
      descriptions: [finish on the lens, Optional lens treatment]
      values: [anti glare, blue light filter, scratch resistant, UV, mirror, anti fog, water repellent, tinted]
    designer:
      descriptions: [brand of frames, Eyewear label]
      values: [Ray-Ban, Oakley, Warby Parker, Persol, Tom Ford, Lindberg, Gucci, Silhouette]
    pupil_distance:
      descriptions: [gap between the pupils, Pupillary distance in millimetres]
      values: ["62mm", "58", "64 mm", sixty, "66.5", "61 millimetres", "59mm", "70"]
    last_exam:
      descriptions: [date of the previous eye test, When the eyes were last examined]
      list: past_date
    frameMaterial:
      descriptions: [what the frames are made from, Material of the glasses]
      values: [titanium, acetate, steel, bamboo, plastic, horn, carbon fibre, wire]
    insurer:
      descriptions: [vision plan provider, Name of the insurance company]
      values: [VSP, Bupa, EyeMed, Aetna, Medibank, AXA, Cigna, Discovery Health]
  templates:
    - "left {left_eye_power} right {right_eye_power}, PD {pupil_distance}"
    - "{frame_shape} {designer} frames with {lens_type} lenses"
    - "does {insurer} cover {coating}"
    - "tested {last_exam} and got {right_eye_power} in the right and {left_eye_power} in the left"
    - "something {frame_shape} in {frameMaterial}"
    - "add {coating} to my {lens_type} pair"
    - "they measured {pupil_distance} {last_exam}"
    - "I'm with {insurer}"
    - "{frameMaterial} ones from {designer}"
    - I sat on my glasses
    - how long do they take
    - can I try them at home
    - "I'd like to try on some {designer} frames if you have any"
    - "The optometrist suggested I move to {lens_type} lenses this year."
    - "is it worth paying extra for the {coating}"

nutrition_diary:
  slots:
    food:
      descriptions: [what was eaten, Food item to log]
      values: [porridge, two boiled eggs, chicken biryani, an apple, greek yoghurt, beans on toast, pho, a cheese sandwich, jollof rice]
    meal:
      descriptions: [which meal of the day, Mealtime the entry belongs to]
      values: [breakfast, lunch, dinner, supper, brunch, afternoon snack, elevenses, dessert]
    portion:
      descriptions: [serving size, How much of the food was eaten]
      values: [a bowl, "200g", one cup, a handful, two slices, half a plate, "3 tbsp", a small tub]
    calories:
      descriptions: [energy content, Number of calories]
      values: ["450 kcal", "1800 calories", "300 cals", two thousand calories, "620", "950 kJ", "1,500", "120 kcal"]
    nutrient:
      descriptions: [macro or vitamin tracked, Nutritional component of interest]
      values: [protein, fibre, sodium, carbs, saturated fat, calcium, sugar, omega 3]
    diet:
      descriptions: [eating plan, Dietary regime the user follows]
      values: [keto, vegan, low FODMAP, Mediterranean, paleo, pescatarian, gluten free, halal]
    current_weight:
      descriptions: [what they weigh now, User's present body weight]
      values: ["82 kg", "190 lbs", "13 stone", "67.5kg", "210", "95 kilos", "154 pounds", "74"]
    goal_weight:
      descriptions: [weight they want to reach, Target body weight]
      values: ["75 kg", "170 lbs", "11 stone", "62kg", "185", "88 kilos", "140 pounds", "70"]
    drink:
      descriptions: [beverage consumed, What the user drank]
      values: [orange juice, flat white, green tea, diet coke, oat milk, kombucha, lager, sparkling water]
    target_date:
      descriptions: [when to reach the goal, Deadline for the weight goal]
      list: date
  templates:
    - "had {food} and {drink} for {meal}"
    - "how much {nutrient} in {portion} of {food}"
    - "I'm {current_weight} and want to be {goal_weight} by {target_date}"
    - "{diet} {meal} ideas under {calories}"
    - "down to {goal_weight} from {current_weight}, is that doable"
    - "{portion}, roughly {calories}"
    - "is {drink} ok on {diet}"
    - "I need more {nutrient} before {target_date}"
    - "just {food}"
    - I cheated a bit
    - show my streak
    - delete the last entry
    - "I just had {food} at my desk, can you add it"
    - "Please help me stay below {calories} for the rest of the week."
    - "my doctor wants me to try going {diet} and watch my {nutrient}"

home_care:
  slots:
    client:
      descriptions: [person being cared for, Family member who needs care]
      list: relative
    carer_name:
      descriptions: [care worker, Name of the caregiver]
      list: person
    care_task:
      descriptions: [help that is needed, Daily activity that needs assistance]
      values: [bathing, getting dressed, meal prep, wound dressing, shopping, companionship, taking pills, laundry]
    shift_start:
      descriptions: [when the visit begins, Start time of the care visit]
      list: time
    shift_end:
      descriptions: [when the visit finishes, End time of the care visit]
      list: time
    mobility_aid:
      descriptions: [device used to get about, Equipment that helps the person move]
      values: [wheelchair, walking frame, cane, stairlift, hoist, crutches, rollator, mobility scooter]
    diagnosis:
      descriptions: [medical condition, Illness the person has been diagnosed with]
      values: [dementia, Parkinson's, a broken hip, heart failure, MS, glaucoma, motor neurone disease, osteoporosis]
    spoken_language:
      descriptions: [language the carer should speak, Language the client understands]
      list: language
    hourly_rate:
      descriptions: [pay per hour, Price of one hour of care]
      list: money
    key_safe_code:
      descriptions: [digits that open the key box, Access code for the key safe]
      values: ["4471", "0912", "2580", "7 3 1 9", "66021", "1984", "3355", "8080"]
  templates:
    - "{client} has {diagnosis} and needs help with {care_task}"
    - "can {carer_name} do {shift_start} till {shift_end}"
    - "someone who speaks {spoken_language} and can handle a {mobility_aid}"
    - "we pay {hourly_rate}, mostly {care_task}"
    - "tell {carer_name} it's {key_safe_code} to get in"
    - "finish at {shift_end}, start at {shift_start}"
    - "{client} uses a {mobility_aid} and only understands {spoken_language}"
    - "is {hourly_rate} normal for someone with {diagnosis}"
    - "the box by the door opens with {key_safe_code}"
    - nobody turned up
    - "she was lovely, thank you"
    - are your staff vetted
    - "We are looking for someone to visit {client} a few mornings a week."
    - "would {carer_name} be able to stay until {shift_end} just this once"
    - "He was recently told he has {diagnosis} and can't manage {care_task} alone"
