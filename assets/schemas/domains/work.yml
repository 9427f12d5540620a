recruiting:
  slots:
    job_title:
      descriptions: [role being filled, Title of the job]
      values: [data analyst, head chef, forklift driver, staff nurse, product manager, welder, receptionist, senior Java developer]
    employer:
      descriptions: [organisation that is hiring, Name of the company]
      list: company
    skill:
      descriptions: [ability required, Competence of the candidate]
      values: [SQL, bookkeeping, public speaking, first aid, Figma, negotiation, TIG welding, project planning]
    years_experience:
      descriptions: [years spent in the field, Length of work experience in years]
      list: count
    salary_min:
      descriptions: [lowest pay accepted, Bottom of the salary band]
      values: ["45k", "£32,000", "$90,000", "60 thousand", "12 lakh", "€38k", "70k", "28000"]
    salary_max:
      descriptions: [top of the pay range, Highest salary offered]
      values: ["55k", "£41,000", "$120,000", "80 thousand", "18 lakh", "€50k", "95k", "36000"]
    work_arrangement:
      descriptions: [where or how the work is done, Working pattern]
      values: [remote, hybrid, on site, night shift, part time, freelance, job share, four day week]
    job_location:
      descriptions: [city of the job, Where the position is based]
      list: city
    qualification:
      descriptions: [degree or certificate, Educational or professional credential]
      values: [MBA, bachelor's, PhD, NVQ level 3, CPA, high school diploma, PMP, HGV licence]
    applicant:
      descriptions: [person applying, Name of the candidate]
      list: person
  templates:
    - "{work_arrangement} {job_title} jobs in {job_location}"
    - "paying {salary_min} to {salary_max}"
    - "{applicant} has {years_experience} years of {skill} and a {qualification}"
    - "is {employer} still looking for a {job_title}"
    - "they cap at {salary_max} but I won't go under {salary_min}"
    - "I did {years_experience} years at {employer} in {job_location}"
    - "no {qualification}, but I'm good at {skill}"
    - "would {applicant} consider {work_arrangement}"
    - did you get my CV
    - any feedback
    - withdraw my application
    - "{job_title}"
    - "I saw your advert for a {job_title} and would like to know more."
    - "Are there any openings in {job_location} for someone who knows {skill}?"
    - "we'd like to invite {applicant} back for a second interview"

time_off:
  slots:
    leave_type:
      descriptions: [kind of absence, Category of leave]
      values: [annual leave, sick leave, paternity, unpaid, bereavement, jury duty, time in lieu, sabbatical]
    first_day:
      descriptions: [when the absence begins, Start date of the leave]
      list: date
    last_day:
      descriptions: [when the absence ends, End date of the leave]
      list: date
    approver:
      descriptions: [manager who signs it off, Name of the approving manager]
      list: person
    cover_person:
      descriptions: [colleague standing in, Who takes over the work]
      list: person
    days_requested:
      descriptions: [number of days, How many days off]
      list: count
    auto_reply:
      descriptions: [out of office message, Text of the automatic email response]
      values: [back on Monday, I'm away with no email, please contact the front desk, gone fishing, "on leave, replies will be slow", for anything urgent ring my mobile, out until further notice, see you in the new year]
    employee_id:
      descriptions: [staff number, Employee's personnel number]
      list: code
    team:
      descriptions: [group they work in, Employee's department]
      values: [finance, platform, customer care, night crew, design, field sales, payroll, ward 6]
    office_site:
      descriptions: [workplace location, City of the office]
      list: city
  templates:
    - "{leave_type} from {first_day} through {last_day}"
    - "{cover_person} will cover, {approver} already said yes"
    - "I need {days_requested} days starting {first_day}"
    - "set my away message to {auto_reply}"
    - "who else in {team} is off {last_day}"
    - "{employee_id}, {office_site} office, {leave_type}"
    - "has {approver} approved my {days_requested} days"
    - "just put {auto_reply} and point people to {cover_person}"
    - "{employee_id} is moving to {team} in {office_site}"
    - how many do I have left
    - can I carry them over
    - not feeling well today
    - "I'd like to take some time off starting {first_day} if that's alright"
    - "How does {leave_type} work if I've only just joined?"
    - "my request has been sitting with {approver} for two weeks"

expense_claims:
  slots:
    merchant:
      descriptions: [business that was paid, Vendor on the receipt]
      values: [Pret, Uber, Staples, Hilton, Shell, Joe's Diner, Lufthansa, Office World]
    amount_spent:
      descriptions: [cost on the receipt, Total of the expense]
      list: money
    expense_category:
      descriptions: [kind of cost, Accounting category]
      values: [meals, mileage, accommodation, software, client entertainment, training, postage, taxi]
    transaction_date:
      descriptions: [day of the purchase, Date of the expense]
      list: past_date
    cost_centre:
      descriptions: [budget code charged, Cost center to book against]
      values: [CC-410, "7200", MKT01, R&D-3, "5510", OPS22, HQ-9, "0815"]
    project_name:
      descriptions: [project it belongs to, Name of the project]
      values: [Apollo, Blue Sky, website relaunch, Project Falcon, the Leeds fit-out, Fresh Start, migration phase 2, North Star]
    attendee:
      descriptions: [who else was there, Name of the guest]
      list: person
    distance_driven:
      descriptions: [how far they drove, Mileage claimed]
      list: distance
    business_purpose:
      descriptions: [why the money was spent, Justification for the expense]
      values: [meeting a new supplier, team offsite, visiting the factory, interviewing candidates, trade show, fixing a customer's server, quarterly review, closing the deal]
    card_last_four:
      descriptions: [final digits of the card, Last four digits of the payment card]
      values: ["4421", "0087", "9913", "1200", "7765", "3048", "5581", "6002"]
  templates:
    - "{amount_spent} at {merchant} {transaction_date}"
    - "file under {expense_category} for {project_name}"
    - "lunch with {attendee}, {business_purpose}"
    - "drove {distance_driven} {transaction_date} for {business_purpose}"
    - "it's on the one ending {card_last_four}, charge {cost_centre}"
    - "{merchant}, {amount_spent}, {expense_category}"
    - "{project_name} is billed to {cost_centre}"
    - "{distance_driven} round trip with {attendee}"
    - "what's this {merchant} charge on {card_last_four}"
    - I lost the receipt
    - when do I get paid back
    - submit them all
    - "I paid for everyone at {merchant} out of my own pocket"
    - "The trip was for {business_purpose} and my manager agreed to it."
    - "why was my claim for {amount_spent} turned down"

sales_crm:
  slots:
    account_name:
      descriptions: [customer organisation, Company the opportunity is with]
      list: company
    contact_name:
      descriptions: [person at the customer, Name of the prospect]
      list: person
    deal_stage:
      descriptions: [step in the pipeline, Status of the opportunity]
      values: [prospecting, qualified, demo booked, proposal sent, negotiation, closed won, closed lost, on hold]
    deal_value:
      descriptions: [size of the deal, Expected revenue]
      list: large_money
    win_probability:
      descriptions: [chance of closing, Likelihood of winning]
      list: percent
    lead_source:
      descriptions: [how they heard of us, Channel that produced the lead]
      values: [referral, LinkedIn, cold call, webinar, trade fair, the website, a partner, newsletter]
    competitor:
      descriptions: [rival bidder, Competing company]
      list: company
    next_step:
      descriptions: [follow-up action, What the salesperson should do next]
      values: [send the contract, call back after lunch, set up a trial, get legal to review, share the price list, introduce our CTO, visit their plant, resend the slides]
    quarter:
      descriptions: [financial period, Quarter in which the deal closes]
      values: [Q1, Q3, second quarter, FY27, H2, next quarter, Q4 2026, this fiscal year]
    industry:
      descriptions: [customer's line of business, Vertical market]
      values: [retail, shipping, insurance, higher education, pharma, hospitality, telecoms, construction]
  templates:
    - "move {account_name} to {deal_stage}"
    - "met {contact_name} from {account_name}, came via {lead_source}"
    - "{deal_value} at {win_probability}, should land in {quarter}"
    - "we're up against {competitor} so {next_step}"
    - "all {industry} deals in {deal_stage}"
    - "remind me to {next_step} for {contact_name}"
    - "{account_name} picked {competitor}, there goes {deal_value}"
    - "how much {industry} business came from {lead_source} in {quarter}"
    - "I'd put it at {win_probability}"
    - how's my pipeline
    - that's a duplicate
    - log a call
    - "Just got off the phone with {contact_name} and they sound keen"
    - "What's the latest on the {account_name} renewal?"
    - "they told me they're also talking to {competitor}"

meeting_rooms:
  slots:
    room_name:
      descriptions: [name of the meeting room, Conference room to reserve]
      values: [Everest, the Boardroom, Fishbowl, "3.14", Ada Lovelace, Quiet Pod, Conference B, The Snug]
    meeting_title:
      descriptions: [what the meeting is called, Subject of the meeting]
      values: [weekly sync, Budget Review, all hands, design crit, lunch and learn, one to one, Sprint Planning, what went wrong]
    organiser:
      descriptions: [who called the meeting, Host of the meeting]
      list: person
    invitee:
      descriptions: [who is asked to attend, Participant to invite]
      list: person
    starts_at:
      descriptions: [beginning time, Start time of the booking]
      list: time
    length:
      descriptions: [how long it runs, Duration of the meeting]
      list: duration
    capacity:
      descriptions: [number of seats, How many people the room must hold]
      list: count
    av_equipment:
      descriptions: [kit needed in the room, Equipment required]
      values: [projector, whiteboard, video link, flip chart, speakerphone, big screen, HDMI cable, hearing loop]
    time_zone:
      descriptions: [zone the time is given in, Time zone of the meeting]
      values: [CET, Pacific, IST, GMT, Eastern time, UTC+8, Tokyo time, AEST]
    catering:
      descriptions: [refreshments, Food and drink to order]
      values: [tea and biscuits, sandwiches, fruit, pastries, coffee, pizza, sushi platter, just water]
  templates:
    - "grab {room_name} at {starts_at} for {length}"
    - "add {invitee} to {meeting_title}"
    - "somewhere for {capacity} with a {av_equipment}"
    - "{organiser}'s {meeting_title} is at {starts_at} {time_zone}"
    - "{catering} for {capacity} in {room_name}"
    - "{organiser} wants {invitee} there for {length}"
    - "does {room_name} have a {av_equipment}"
    - "what's that in {time_zone}"
    - "we'll want {catering}"
    - someone's in our room
    - release it
    - what's free now
    - "Is there anywhere that {capacity} of us could sit for a while?"
    - "Please rename the meeting to {meeting_title} and resend the invite."
    - "I had {room_name} booked but somebody else is in there"

marketing_campaigns:
  slots:
    campaign_name:
      descriptions: [what the campaign is called, Title of the advertising campaign]
      values: [Back to School, Summer Splash, Win Them Back, Black Friday 26, Say Hello, Spring Clean, Last Chance, Made for You]
    channel:
      descriptions: [where the ad runs, Advertising medium]
      values: [Instagram, email, TikTok, radio, Google search, billboards, YouTube, SMS]
    audience:
      descriptions: [people targeted, Customer segment to reach]
      values: [new parents, students, lapsed customers, small business owners, retirees, dog owners, first time buyers, gamers]
    daily_budget:
      descriptions: [spend per day, Amount to spend each day]
      list: money
    kpi:
      descriptions: [measure of success, Performance metric]
      values: [click through rate, conversions, reach, cost per lead, open rate, sign ups, bounce rate, ROAS]
    slogan:
      descriptions: [wording of the ad, Tagline or ad copy]
      values: [Good things take time, Sleep better tonight, "Your kitchen, your rules", Half price for one week only, We've missed you, Go further for less, Built to last, Try it free]
    tone:
      descriptions: [voice of the copy, Style of writing]
      values: [playful, formal, urgent, warm, witty, bold, reassuring, understated]
    hashtag:
      descriptions: [social media tag, Hashtag to include]
      values: ["#tbt", "#ShopLocal", "#newyearnewme", "#MondayMotivation", "#giveaway", "#madebyhand", "#sale", "#behindthescenes"]
    influencer:
      descriptions: [social account partnered with, Handle of the content creator]
      values: ["@gym.with.jo", "@cooksbyamara", "@tomtravels", "@the_plant_guy", "@meimakes", "@dadjokes247", "@urbanhiker", "@stylebyzee"]
    age_bracket:
      descriptions: [range of ages, Age group targeted]
      values: ["18-24", over 55s, under thirty, "25 to 34", teens, "40+", "35-44", thirties]
  templates:
    - "run {campaign_name} on {channel} at {daily_budget} a day"
    - "aim it at {audience}, {age_bracket}"
    - "{kpi} for {campaign_name}"
    - "make {slogan} more {tone}"
    - "get {influencer} to post with {hashtag}"
    - "go with {slogan} and {hashtag}"
    - "something {tone} for {audience} on {channel}"
    - "what {kpi} did {influencer} get with {age_bracket}"
    - "cap at {daily_budget}"
    - pause everything
    - why was my ad rejected
    - give me three options
    - "We want to reach more {audience} without spending a fortune"
    - "How did {campaign_name} do compared with last year?"
    - "I was thinking of something like {slogan} for the headline"

warehouse:
  slots:
    sku:
      descriptions: [stock code, Product's inventory identifier]
      list: code
    stock_item:
      descriptions: [goods held, Name of the inventory item]
      values: [AA batteries, printer paper, garden hose, safety gloves, olive oil, light bulbs, brake pads, dog food]
    from_bin:
      descriptions: [location stock is taken from, Source location of a stock move]
      values: [A-12-3, bay 7, rack F, goods in, mezzanine, C04, cold store, aisle 19]
    to_bin:
      descriptions: [location stock is put in, Destination location of a stock move]
      values: [B-02-1, bay 9, rack F, dispatch, quarantine, D11, cold store, dock 2]
    units:
      descriptions: [number moved or counted, Quantity of stock]
      list: large_count
    packaging:
      descriptions: [unit of handling, How the goods are packed]
      values: [pallets, cartons, drums, crates, rolls, sacks, totes, cases]
    supplier:
      descriptions: [vendor of the goods, Company that supplies the item]
      list: company
    lot_number:
      descriptions: [production batch, Batch identifier]
      values: [L2209, batch 77A, "24-118", B0931, lot 5, X7731, "0426C", "2611-B"]
    reorder_point:
      descriptions: [stock level that triggers an order, Minimum quantity before restocking]
      list: large_count
    picker:
      descriptions: [worker handling it, Name of the warehouse operative]
      list: person
  templates:
    - "move {units} {packaging} from {from_bin} to {to_bin}"
    - "how much {stock_item} have we got"
    - "{supplier} short shipped {sku}"
    - "{lot_number} goes to {to_bin}, tell {picker}"
    - "order more {stock_item} from {supplier} when we fall to {reorder_point}"
    - "{picker} counted {units} of {sku} in {from_bin}"
    - "two {packaging} of {lot_number} are crushed"
    - "minimum should be {reorder_point}"
    - scanner's dead
    - print labels
    - truck is here
    - "where's {sku}"
    - "We seem to be completely out of {stock_item} again"
    - "Has the delivery from {supplier} been booked in yet?"
    - "I found {units} of them sitting in {from_bin} with no label"

factory_maintenance:
  slots:
    machine:
      descriptions: [equipment on the floor, Asset that needs maintenance]
      values: [lathe, conveyor 3, injection moulder, boiler, CNC mill, packing robot, compressor, hydraulic press]
    component:
      descriptions: [part of the machine, Mechanical part concerned]
      values: [bearing, gearbox, spindle, drive chain, solenoid valve, gasket, motor, limit switch]
    failure_mode:
      descriptions: [how it failed, Nature of the breakdown]
      values: [overheating, vibrating, seized, cracked, misaligned, worn out, jammed, corroded]
    pressure:
      descriptions: [pressure reading, Value on the pressure gauge]
      values: ["6 bar", "90 psi", "250 kPa", "120psi", "3.5 bar", two bar, "1.2 MPa", "40 PSI"]
    rotation_speed:
      descriptions: [how fast it turns, Revolutions per minute]
      values: ["1450 rpm", "3000", "800 revs", "12,000 RPM", "60 rpm", "2400rpm", five hundred rpm, "950"]
    downtime:
      descriptions: [time out of action, Length of the stoppage]
      list: duration
    shift:
      descriptions: [work crew period, Shift on duty]
      values: [nights, day shift, B shift, earlies, swing, weekend crew, lates, graveyard]
    work_order:
      descriptions: [job number, ID of the maintenance job]
      list: code
    lubricant:
      descriptions: [oil or grease, Lubricant applied]
      values: [ISO 46, lithium grease, WD-40, gear oil, graphite, silicone spray, cutting fluid, EP2]
    ppe:
      descriptions: [protective equipment, Safety gear to wear]
      values: [goggles, ear defenders, hard hat, respirator, steel toe boots, harness, face shield, hi vis]
  templates:
    - "{component} on the {machine} is {failure_mode}"
    - "reading {pressure} at {rotation_speed}"
    - "lost {downtime} on {shift}"
    - "close {work_order}, used {lubricant}"
    - "do I need {ppe} near the {machine}"
    - "{shift} found it {failure_mode}, raised {work_order}"
    - "{lubricant} on the {component}, allow {downtime}"
    - "wear {ppe} above {pressure}"
    - "keep it under {rotation_speed}"
    - line is stopped
    - lock it out
    - who worked on it last
    - "The {machine} has been making a strange noise since the start of the shift."
    - "do we have a spare {component} in the stores"
    - "It'll be down for at least {downtime} while we wait for parts"

freight:
  slots:
    port_of_loading:
      descriptions: [where the cargo is shipped from, Origin port of the shipment]
      values: [Shanghai, Rotterdam, Santos, Durban, Long Beach, Jebel Ali, Felixstowe, Nhava Sheva, Busan]
    port_of_discharge:
      descriptions: [where the cargo is unloaded, Destination port of the shipment]
      values: [Antwerp, Rotterdam, Santos, Mombasa, Long Beach, Singapore, Hamburg, Valparaíso, Busan]
    commodity:
      descriptions: [goods carried, Type of cargo]
      values: [frozen shrimp, steel coil, green coffee, car parts, cotton, solar panels, timber, ceramic tiles]
    container_type:
      descriptions: [kind of box, Container size or type]
      values: ["40ft high cube", reefer, twenty foot, flat rack, open top, tank, LCL, "45HC"]
    incoterm:
      descriptions: [terms of sale, International commercial term]
      values: [FOB, CIF, ex works, DDP, DAP, FCA, CFR, CPT]
    vessel:
      descriptions: [name of the ship, Ship carrying the goods]
      values: [Ever Bright, Maersk Elba, MSC Aurora, Pacific Dawn, Northern Spirit, CMA CGM Lyra, Star of Bengal, Ocean Grace]
    consignee:
      descriptions: [who receives the cargo, Importing company]
      list: company
    shipper:
      descriptions: [who sends the cargo, Exporting company]
      list: company
    gross_weight:
      descriptions: [total mass, Weight of the cargo]
      values: ["18 tonnes", "22,000 kg", "4 tons", "950kg", "26t", "40,000 lbs", "12.5 MT", seven tonnes]
    hs_code:
      descriptions: [customs tariff number, Harmonized commodity code]
      values: ["0901.11", "8708.99", "7208", "030617", "5201.00", "8541.43", "4407", "6907.21"]
  templates:
    - "rate for a {container_type} {port_of_loading} to {port_of_discharge}"
    - "{gross_weight} of {commodity}, {incoterm}"
    - "where's the {vessel} now"
    - "{shipper} is shipping to {consignee} on the {vessel}"
    - "is {hs_code} right for {commodity}"
    - "{consignee} wants it {incoterm} {port_of_discharge}"
    - "ex {port_of_loading}, {gross_weight} in a {container_type}"
    - "{shipper} declared it under {hs_code}"
    - stuck in customs
    - send the bill of lading
    - any demurrage
    - "arriving {port_of_discharge}?"
    - "We have a customer in {port_of_discharge} who wants a quote for {commodity}."
    - "Has the {vessel} been delayed by the storm?"
    - "please make sure the paperwork names {consignee} as the receiver"

building_site:
  slots:
    material:
      descriptions: [building supply, Construction material to order]
      values: [plasterboard, rebar, ready mix, sharp sand, roof tiles, plywood, breeze blocks, insulation]
    thickness:
      descriptions: [how thick it is, Thickness of the board or layer]
      values: ["12.5mm", "18 mil", half inch, "100mm", "3/4\"", two inch, "9 mm", "50mm"]
    volume:
      descriptions: [cubic amount, Volume to be delivered]
      values: ["6 cubic metres", two yards, "4m3", half a cube, "10 cu yd", "1.5 cubes", eight cubic meters, "20 m³"]
    trade:
      descriptions: [kind of worker, Tradesperson required]
      values: [electrician, bricklayer, plasterer, roofer, scaffolder, joiner, tiler, surveyor]
    plot:
      descriptions: [which part of the site, Location within the development]
      values: [plot 14, block B, the east stairwell, level 3, phase two, unit 9, the show home, the basement]
    plant_hire:
      descriptions: [heavy machinery, Machine to rent]
      values: [mini digger, tower crane, cherry picker, dumper, telehandler, concrete pump, roller, skid steer]
    hire_period:
      descriptions: [how long it is rented, Rental duration]
      list: period
    snag:
      descriptions: [defect to put right, Item on the punch list]
      values: [cracked render, door won't close, uneven floor, paint runs, loose socket, gap under the skirting, damp patch, missing sealant]
    foreman:
      descriptions: [supervisor, Name of the site manager]
      list: person
    drawing_rev:
      descriptions: [revision of the plans, Drawing number or revision]
      values: [rev C, A-101, P3, issue 4, S-220 rev B, version 7, GA02, rev F]
  templates:
    - "need {thickness} {material} at {plot}"
    - "{volume} of {material}, ask {foreman}"
    - "keep the {plant_hire} another {hire_period}"
    - "{plot}: {snag}, get the {trade} back"
    - "{drawing_rev} shows {thickness}"
    - "{foreman} booked the {trade} for {hire_period}"
    - "can the {plant_hire} shift {volume}"
    - "{snag} isn't on {drawing_rev}"
    - rained off today
    - gate's locked
    - inspector is here
    - who signed for this
    - "We're going to run out of {material} before lunchtime"
    - "Can you find me a {trade} who could start next week?"
    - "the client walked round and pointed out the {snag}"

print_shop:
  slots:
    print_product:
      descriptions: [thing to be printed, Type of printed matter]
      values: [business cards, flyers, posters, wedding invitations, stickers, banners, menus, booklets]
    copies:
      descriptions: [number to print, Size of the print run]
      list: large_count
    paper_size:
      descriptions: [dimensions of the sheet, Page format]
      values: [A4, A5, letter, "6x4", A0, tabloid, DL, "85 by 55"]
    paper_weight:
      descriptions: [thickness of the stock, Grammage of the paper]
      values: ["350gsm", "80 gsm", "120", "110 lb", "170gsm", "400 gram", "24lb", "250"]
    finish:
      descriptions: [surface of the print, Coating or special effect]
      values: [gloss, matte, satin, uncoated, gold foil, embossed, laminated, soft touch]
    binding:
      descriptions: [how pages are held together, Binding method]
      values: [spiral, stapled, perfect bound, hardcover, comb, saddle stitch, wire-o, loose leaf]
    ink_colour:
      descriptions: [colour of the ink, Color the text is printed in]
      list: colour
    paper_colour:
      descriptions: [colour of the stock, Color of the sheet]
      list: colour
    turnaround:
      descriptions: [how soon it is ready, Production time]
      list: period
    wording:
      descriptions: [text to print, Exact words to appear]
      values: [Grand Opening, Save the Date, "Lost cat, please call", Everything must go, Staff only, Thank you for coming, Fresh bread daily, Vote for change]
  templates:
    - "{copies} {paper_size} {print_product} on {paper_weight}"
    - "{ink_colour} on {paper_colour}, {finish}"
    - "{binding}, ready in {turnaround}?"
    - "it should read {wording}"
    - "{finish} {print_product}, {copies} of them"
    - "{paper_colour} card with {wording} in {ink_colour}"
    - "can {paper_weight} be {binding}"
    - "{paper_size} within {turnaround}"
    - do I need bleed
    - send a proof
    - colours look off
    - "price for {print_product}"
    - "I need some {print_product} for an event and I've left it rather late"
    - "What would it cost if I went up to {copies}?"
    - "across the middle I want the words {wording}"
