visa_application:
  slots:
    nationality:
      descriptions: [applicant's citizenship, Nationality of the traveler]
      values: [Nigerian, Brazilian, Indian, Filipino, German, Canadian, Ukrainian, South African, Thai]
    host_country:
      descriptions: [country to be entered, Destination country of the trip]
      list: country
    visa_category:
      descriptions: [type of permit, Class of visa sought]
      values: [student, work, transit, tourist, spouse, digital nomad, H-1B, working holiday]
    stay_length:
      descriptions: [how long they will stay, Intended duration of the stay]
      list: period
    passport_number:
      descriptions: [number on the passport, Travel document number]
      list: code
    passport_expiry:
      descriptions: [when the passport runs out, Expiration date of the passport]
      list: date
    consulate_city:
      descriptions: [where the interview is held, City of the embassy or consulate]
      list: city
    sponsor:
      descriptions: [employer backing the application, Company sponsoring the visa]
      list: company
    supporting_document:
      descriptions: [paper given as evidence, Paperwork attached to the application]
      values: [bank statement, marriage certificate, police check, offer letter, payslips, degree transcript, return ticket, tenancy agreement]
    country_of_residence:
      descriptions: [where they live now, Country where the applicant resides]
      list: country
  templates:
    - "I'm {nationality}, living in {country_of_residence}, going to {host_country} for {stay_length}"
    - "{visa_category} visa slots in {consulate_city}?"
    - "{passport_number} runs out {passport_expiry}"
    - "{sponsor} is bringing me over on a {visa_category} permit"
    - "does {consulate_city} need my {supporting_document}"
    - "do {nationality} citizens need anything for {host_country}"
    - "{sponsor} sent the {supporting_document}, it says {stay_length}"
    - "can I apply from {country_of_residence} if mine expires {passport_expiry}"
    - "status for {passport_number}"
    - how long does it take
    - I was refused before
    - what size photo
    - "My husband is {nationality} and we want to spend the summer in {host_country}"
    - "Do I have to get my {supporting_document} translated first?"
    - "I've been offered a job with {sponsor} and need to know what comes next"

council_report:
  slots:
    problem:
      descriptions: [fault in a public place, Type of problem being reported to the city]
      values: [pothole, fly tipping, graffiti, broken streetlight, blocked drain, fallen tree, abandoned van, dog mess]
    street:
      descriptions: [road where it is, Name of the street]
      values: [Station Road, Maple Avenue, High St, Kings Walk, Rua Augusta, "5th Street", Nelson Mandela Drive, Back Lane]
    landmark:
      descriptions: [nearby feature, Recognisable place next to the problem]
      values: [the war memorial, St Luke's church, the bus shelter, Aldi, the primary school, the footbridge, the old mill, the library]
    neighbourhood:
      descriptions: [district of town, Area of the city]
      values: [Eastfield, Old Town, Kilimani, Northgate, Little Italy, Fitzroy, the docks, Chapel Green]
    first_noticed:
      descriptions: [when it was seen, When the problem was first observed]
      list: past_date
    bin_type:
      descriptions: [kind of waste collection, Which bin is concerned]
      values: [recycling, garden waste, food caddy, general rubbish, glass, cardboard, bulky, compost]
    councillor:
      descriptions: [elected representative, Name of the local council member]
      list: person
    case_ref:
      descriptions: [reference of the report, Number of an existing complaint]
      list: code
    postcode:
      descriptions: [postal code, Postal code of the location]
      list: postcode
    urgency:
      descriptions: [how pressing it is, Level of urgency]
      values: [urgent, dangerous, low priority, an emergency, minor, critical, routine, serious]
  templates:
    - "{problem} on {street} opposite {landmark}"
    - "our {bin_type} wasn't collected {first_noticed}, {postcode}"
    - "{case_ref} is {urgency} and nobody's come"
    - "does {councillor} represent {neighbourhood}"
    - "all over {neighbourhood} there's {problem}"
    - "spotted it {first_noticed} by {landmark}, looks {urgency}"
    - "what day is {bin_type} for {street}"
    - "I've copied {councillor} in on {case_ref}"
    - "{postcode}"
    - what do I pay council tax for
    - can I send a photo
    - I'd like to stay anonymous
    - "I want to let someone know about the {problem} outside my house"
    - "It's on the corner of {street}, just past {landmark}."
    - "this is the third week running that the {bin_type} has been missed"

legal_intake:
  slots:
    practice_area:
      descriptions: [field of law, Legal specialty needed]
      values: [employment, family, immigration, probate, personal injury, intellectual property, criminal, landlord and tenant]
    plaintiff:
      descriptions: [party that sues, Name of the person bringing the case]
      list: person
    defendant:
      descriptions: [party being sued, Organisation the claim is against]
      list: company
    court:
      descriptions: [where the case is heard, Name of the court or tribunal]
      values: [High Court, small claims, Ninth Circuit, Leeds Crown Court, the employment tribunal, Supreme Court, county court, Court of Appeal]
    hearing_date:
      descriptions: [day in court, Date of the hearing]
      list: date
    damages:
      descriptions: [compensation sought, Amount of money claimed]
      list: large_money
    statute:
      descriptions: [law relied on, Act or regulation that applies]
      values: [Equality Act, GDPR, Title VII, section 21, Clean Water Act, Article 8, Consumer Rights Act 2015, Fair Housing Act]
    allegation:
      descriptions: [wrong complained of, Grounds of the lawsuit]
      values: [unfair dismissal, negligence, breach of contract, defamation, fraud, trespass, harassment, unpaid wages]
    filing:
      descriptions: [legal document, Type of court paper]
      values: [witness statement, affidavit, motion to dismiss, subpoena, defence, settlement offer, injunction, notice of appeal]
    docket_number:
      descriptions: [case number, Court's reference for the case]
      list: code
  templates:
    - "{plaintiff} is suing {defendant} for {allegation}"
    - "need a {practice_area} lawyer before {hearing_date}"
    - "file the {filing} in {docket_number}"
    - "is {damages} realistic under {statute}"
    - "{court} listed us for {hearing_date}"
    - "{defendant} owes {plaintiff} {damages}"
    - "does {statute} cover {allegation}"
    - "{docket_number}, {practice_area} matter, {court}"
    - "they served a {filing} on me"
    - is the first chat free
    - do I have a case
    - this is confidential right
    - "I believe I have grounds to sue for {allegation} and would like some advice"
    - "We received a letter from the solicitors acting for {defendant}."
    - "can I represent myself at {court}"

benefits_office:
  slots:
    benefit:
      descriptions: [welfare payment, Name of the social security program]
      values: [universal credit, child benefit, food stamps, housing allowance, state pension, disability support, jobseeker's, carer's allowance]
    household_size:
      descriptions: [people living in the home, Number of household members]
      list: count
    monthly_rent:
      descriptions: [rent paid, Housing cost per month]
      list: money
    savings:
      descriptions: [money in the bank, Total of the claimant's savings]
      list: large_money
    life_event:
      descriptions: [change in circumstances, Recent event that affects the claim]
      values: [had a baby, lost my job, got divorced, moved house, started college, left hospital, retired, got married]
    change_date:
      descriptions: [when things changed, Date the change took effect]
      list: past_date
    national_insurance_no:
      descriptions: [social security identifier, Claimant's government ID number]
      values: [QQ123456C, QQ 65 43 21 A, "000-12-3456", QQ998877B, "000 45 6789", QQ102030D, "000-98-1122", qq445566a]
    caseworker:
      descriptions: [official handling the claim, Name of the assigned adviser]
      list: person
    weekly_hours:
      descriptions: [hours worked a week, Number of working hours per week]
      values: ["16", twenty, "37.5", "8", twelve, "30", "24", forty]
    tenure:
      descriptions: [housing arrangement, Claimant's living situation]
      values: [renting privately, homeowner, council tenant, staying with friends, lodger, in a hostel, homeless, shared ownership]
  templates:
    - "I {life_event} {change_date}, can I get {benefit}"
    - "{household_size} of us, {tenure}, {monthly_rent} a month"
    - "does having {savings} stop my {benefit}"
    - "{caseworker} asked for my number, it's {national_insurance_no}"
    - "down to {weekly_hours} hours since {change_date}"
    - "tell {caseworker} I {life_event}"
    - "I work {weekly_hours} hours and the landlord takes {monthly_rent}"
    - "{tenure} with {savings} put by"
    - "{national_insurance_no}, family of {household_size}"
    - payment hasn't arrived
    - how do I appeal
    - I don't understand the letter
    - "I'm not sure whether I still qualify for {benefit} now that my son has left"
    - "My adviser {caseworker} told me to get in touch with you."
    - "the rent has just gone up to {monthly_rent} and I can't cope"

elections:
  slots:
    candidate:
      descriptions: [person standing for office, Name of the politician]
      list: person
    party:
      descriptions: [political party, Name of the party]
      values: [Greens, Labour, Democrats, ANC, Liberal Party, Christian Democrats, Republicans, People's Alliance]
    office:
      descriptions: [post being contested, Elected position]
      values: [mayor, senator, MP, governor, school board, president, sheriff, city councillor]
    constituency:
      descriptions: [electoral area, Voting district]
      values: [Bristol West, "5th district", Ward 12, Wentworth, Dublin Bay South, Nairobi Central, Orange County, Varanasi]
    policy_topic:
      descriptions: [political issue, Subject of policy]
      values: [rent control, immigration, public transport, gun laws, climate change, pensions, school funding, free trade]
    voting_method:
      descriptions: [way of casting a ballot, How the voter wishes to vote]
      values: [by post, in person, by proxy, absentee, early, online, from abroad, at the kerbside]
    election_year:
      descriptions: [year of the vote, Year the election was held]
      list: year
    polling_place:
      descriptions: [where to vote, Location of the polling station]
      values: [Oak Hill School, the town hall, St Anne's hall, Fire Station 3, the leisure centre, Grange Library, the scout hut, Unity Church]
    vote_share:
      descriptions: [portion of the votes, Percentage of ballots won]
      list: percent
    ballot_measure:
      descriptions: [referendum question, Name of the proposition on the ballot]
      values: [Prop 12, Measure B, Amendment 4, Question 2, the Voice referendum, Issue 1, Initiative 82, the transit levy]
  templates:
    - "where does {candidate} stand on {policy_topic}"
    - "who's running for {office} in {constituency}"
    - "did the {party} really get {vote_share} in {election_year}"
    - "can I vote {voting_method} or must I go to {polling_place}"
    - "is {ballot_measure} about {policy_topic}"
    - "{candidate}, {party}, for {office}"
    - "{constituency} results {election_year}"
    - "{ballot_measure} passed with {vote_share}"
    - "queue at {polling_place}? might do it {voting_method}"
    - am I registered
    - when do polls close
    - they're all the same
    - "I'm trying to find out what the {party} would do about {policy_topic}"
    - "Has {candidate} ever held office before?"
    - "I'll be away on the day so I'd like to vote {voting_method}"

building_permit:
  slots:
    project_type:
      descriptions: [building work planned, Type of construction project]
      values: [loft conversion, rear extension, deck, swimming pool, garden office, carport, demolition, dormer]
    site_address:
      descriptions: [where the work is, Street address of the property]
      list: address
    floor_area:
      descriptions: [size of the new space, Square footage of the project]
      list: area
    height:
      descriptions: [how tall it will be, Height of the structure]
      list: length
    setback:
      descriptions: [gap to the boundary, Distance from the property line]
      list: length
    zoning:
      descriptions: [land use class, Planning designation of the land]
      values: [residential, R-2, mixed use, agricultural, green belt, light industrial, conservation area, commercial]
    contractor:
      descriptions: [firm doing the work, Name of the building company]
      list: company
    inspection:
      descriptions: [check by an official, Stage of inspection to schedule]
      values: [footing, electrical, framing, final, fire safety, drainage, insulation, structural]
    start_date:
      descriptions: [when work begins, Date construction starts]
      list: date
    cladding:
      descriptions: [outer material, Finish of the exterior walls]
      values: [red brick, timber, render, zinc, stone, vinyl siding, glass, concrete block]
  templates:
    - "do I need permission for a {floor_area} {project_type}"
    - "it'd stand {height} high, {setback} from the fence"
    - "is {site_address} zoned {zoning}"
    - "{contractor} starts {start_date}"
    - "book the {inspection} visit at {site_address}"
    - "{project_type} in {cladding}, {height} tall"
    - "we leave {setback} to the neighbour and it's {zoning}"
    - "{contractor} failed the {inspection} check"
    - "{floor_area}, {cladding}, breaking ground {start_date}"
    - can my neighbour object
    - what's the fee
    - upload drawings
    - "We're thinking of putting in a {project_type} at the back of the house."
    - "the neighbours at {site_address} have started building without telling anyone"
    - "Would it matter if we used {cladding} rather than matching what's there?"

lost_property:
  slots:
    lost_item:
      descriptions: [thing that went missing, The object that was lost]
      values: [wallet, umbrella, rucksack, wedding ring, laptop, house keys, teddy bear, hearing aid]
    item_colour:
      descriptions: [colour of the thing, Color of the lost object]
      list: colour
    distinguishing_mark:
      descriptions: [feature that identifies it, Detail that would help recognise it]
      values: [a cracked corner, my initials, a panda sticker, a broken zip, an engraving, a yellow ribbon, paint stains, a name tag]
    last_seen_place:
      descriptions: [where it was left, Last known location of the item]
      values: [platform 4, the food court, the number 38 tram, the changing rooms, gate B12, the top deck, Victoria Park, the lobby]
    date_lost:
      descriptions: [day it went missing, Date of the loss]
      list: past_date
    time_lost:
      descriptions: [about when it went missing, Approximate time of the loss]
      list: time
    estimated_value:
      descriptions: [what it is worth, Monetary value of the item]
      list: money
    reward:
      descriptions: [sum offered to the finder, Reward for its return]
      list: money
    callback_number:
      descriptions: [phone to ring, Contact telephone number]
      list: phone
    officer:
      descriptions: [staff member who took the report, Name of the person at the desk]
      list: person
  templates:
    - "left a {item_colour} {lost_item} at {last_seen_place}"
    - "it has {distinguishing_mark}, worth about {estimated_value}"
    - "{date_lost} around {time_lost}"
    - "I'll give {reward} to whoever finds it, ring {callback_number}"
    - "{officer} took my details {date_lost}"
    - "{lost_item} with {distinguishing_mark}"
    - "it cost {estimated_value} so {reward} seems fair"
    - "was in {last_seen_place} until {time_lost}"
    - "ask {officer} to try {callback_number}"
    - "it's {item_colour}"
    - has anything been handed in
    - "found it, never mind"
    - "I think I may have dropped my {lost_item} somewhere near {last_seen_place}"
    - "You'd know it was mine because there's {distinguishing_mark} on the front."
    - "if it turns up please ring me on {callback_number}"
