it_helpdesk:
  slots:
    device:
      descriptions: [hardware with the problem, Piece of equipment affected]
      values: [laptop, docking station, printer, second monitor, headset, desk phone, webcam, tablet]
    application:
      descriptions: [software program, Name of the app]
      values: [Outlook, Excel, Zoom, SAP, Photoshop, Teams, Chrome, AutoCAD]
    operating_system:
      descriptions: [OS the machine runs, Platform installed on the computer]
      values: [Windows 11, macOS, Ubuntu, iOS 18, Android, ChromeOS, Win10, Fedora]
    error_message:
      descriptions: [text shown on failure, Wording of the error]
      values: [access denied, disk is full, no internet connection, licence has expired, something went wrong, file not found, your session timed out, unexpected token]
    username:
      descriptions: [login name, User's account ID]
      values: [jdoyle, a.okafor, wchen2, priya_r, admin, svc-backup, tom.hill, kb1987]
    ticket_id:
      descriptions: [support case number, Reference of the support request]
      values: [INC004412, "#5521", REQ-889, "77104", HD-2031, T90017, case 3318, SR1200]
    priority:
      descriptions: [importance of the ticket, Urgency assigned to the request]
      values: [P1, low, urgent, medium, blocker, high, sev 2, whenever]
    shared_drive:
      descriptions: [network folder, Name of the shared location]
      values: [Finance, the S drive, HR Confidential, Marketing Assets, Projects 2026, Legal, Team Share, Archive]
    access_level:
      descriptions: [permission granted, Rights the user should have]
      values: [read only, edit, owner, full control, view, contributor, guest, read write]
    assignee:
      descriptions: [technician given the job, Name of the support agent]
      list: person
  templates:
    - "{application} says {error_message} on my {device}"
    - "give {username} {access_level} on {shared_drive}"
    - "make {ticket_id} {priority} and hand it to {assignee}"
    - "since the {operating_system} update the {device} is dead"
    - "{username} here, I get {error_message} opening {shared_drive}"
    - "does {application} run on {operating_system}"
    - "{assignee} closed {ticket_id} but I still only have {access_level}"
    - "{priority}: {device} not working"
    - yes I've restarted it
    - forgot my password again
    - it works now
    - can a human look at this
    - "Every time I try to open {application} the whole thing freezes."
    - "a box pops up that just says {error_message} and then it closes"
    - "Could someone bring a new {device} up to the third floor?"

cloud_ops:
  slots:
    serviceName:
      descriptions: [deployed application, Name of the service or workload]
      values: [checkout-api, auth, billing-worker, nginx, search-indexer, web frontend, redis, image-resizer]
    environment:
      descriptions: [deployment stage, Environment to act on]
      values: [prod, staging, dev, QA, sandbox, production, canary, UAT]
    cloudRegion:
      descriptions: [data centre location, Cloud provider's region]
      values: [us-east-1, eu-west-2, Frankfurt, ap-south-1, westeurope, asia-northeast1, Oregon, sa-east-1]
    replicas:
      descriptions: [number of running copies, Desired instance count]
      list: count
    currentVersion:
      descriptions: [release running now, Version presently deployed]
      values: [v2.4.1, "1.19", "3.0.0-rc2", build 882, v7, "2026.10", "0.9.12", "5.2"]
    targetVersion:
      descriptions: [release to move to, Version to deploy or roll back to]
      values: [v2.4.0, "1.20", "3.0.0", build 879, v8, "2026.11", "0.10.0", "5.3"]
    memoryLimit:
      descriptions: [RAM allowed, Memory allocation]
      values: ["512Mi", "4 GB", "16gb", "2Gi", eight gigs, "256 MB", "64G", "1.5GB"]
    instanceType:
      descriptions: [machine size, Type of virtual machine]
      values: [t3.medium, m5.xlarge, n2-standard-4, c6g.large, D4s v5, e2-micro, r6i.2xlarge, g5.xlarge]
    hostname:
      descriptions: [name of a server, Host to inspect]
      values: [db-01, web3.internal, bastion, node-a17, cache02, build.example.com, lon-app-4, worker-9]
    logLevel:
      descriptions: [severity of log lines, Verbosity of the logs]
      values: [debug, error, warn, info, trace, fatal, critical, verbose]
  templates:
    - "scale {serviceName} to {replicas} in {environment}"
    - "take {serviceName} from {currentVersion} to {targetVersion}"
    - "spin up {replicas} {instanceType} in {cloudRegion}"
    - "{logLevel} logs off {hostname}"
    - "it OOMs at {memoryLimit} on {hostname}"
    - "ship {targetVersion} to {environment}, we're still on {currentVersion}"
    - "does a {instanceType} have {memoryLimit}"
    - "set {cloudRegion} to {logLevel}"
    - "restart {serviceName}"
    - who's on call
    - is everything green
    - abort abort
    - "can you find out why {serviceName} keeps restarting overnight"
    - "We need to get {environment} back to {targetVersion} as soon as possible."
    - "it looks like {hostname} has run out of disk again"

code_hosting:
  slots:
    repo:
      descriptions: [repository name, Project in version control]
      values: [acme/website, payments-core, dotfiles, mobile-app, data_pipeline, docs, infra/terraform, tinyhttp]
    source_branch:
      descriptions: [branch with the changes, Branch to merge from]
      values: [feature/login, fix-typo, dev, hotfix-221, wip/search, amara/refactor, next, bump-deps]
    base_branch:
      descriptions: [branch merged into, Branch to merge into]
      values: [main, master, develop, release/2.1, trunk, stable, dev, v3]
    reviewer:
      descriptions: [who checks the change, Person asked to review]
      list: person
    commit_message:
      descriptions: [note describing a change, Text of the commit or pull request title]
      values: [fix off by one in pager, add dark mode, remove unused imports, update the readme, handle empty input, speed up startup, revert last change, make tests pass]
    label:
      descriptions: [tag on an issue, Category attached to an issue]
      values: [bug, good first issue, wontfix, enhancement, needs triage, security, documentation, breaking change]
    programming_language:
      descriptions: [language of the code, Programming language used]
      values: [Python, Rust, TypeScript, Go, C++, Kotlin, Ruby, "C#"]
    file_path:
      descriptions: [location of a file, Path of a source file]
      values: [src/main.py, README.md, lib/utils.js, config/app.yaml, Dockerfile, tests/test_api.py, package.json, cmd/server.go]
    pr_number:
      descriptions: [pull request number, ID of the merge request]
      values: ["#412", "88", "1093", "#7", "256", "#3301", "19", "640"]
    license:
      descriptions: [terms of use of the code, Open source licence]
      values: [MIT, Apache 2.0, GPLv3, BSD, MPL, public domain, AGPL, proprietary]
  templates:
    - "merge {source_branch} into {base_branch}"
    - "ask {reviewer} to look at {pr_number}"
    - "commit {file_path} as {commit_message}"
    - "new {programming_language} project called {repo} under {license}"
    - "tag {pr_number} {label}"
    - "open a PR against {base_branch} from {source_branch} titled {commit_message}"
    - "anything marked {label} in {repo}"
    - "did {reviewer} touch {file_path}"
    - "{license} libraries in {programming_language}"
    - why is the build red
    - lgtm
    - show my notifications
    - "I've pushed my changes to {source_branch} and they're ready for a look"
    - "Can you give me write access to {repo} please?"
    - "who was the last person to change {file_path}"

spreadsheet_assistant:
  slots:
    column_name:
      descriptions: [heading of a column, Field of the table]
      values: [Revenue, first name, Unit Cost, order date, Status, region, Qty Sold, notes]
    cell_range:
      descriptions: [cells to act on, Reference to one or more cells]
      values: ["A1:D20", B7, C2 to C90, "F:F", rows 3-12, AA10, "E5:E500", G2]
    aggregate:
      descriptions: [calculation over values, Summary function to apply]
      values: [sum, average, median, count, maximum, standard deviation, total, minimum]
    sheet_name:
      descriptions: [tab in the workbook, Name of the worksheet]
      values: [Sheet2, Q3 Budget, raw data, Summary, Staff List, old stuff, Forecast, January]
    chart_type:
      descriptions: [kind of graph, Type of visualization]
      values: [bar, pie, line, scatter, histogram, stacked area, waterfall, heatmap]
    sort_direction:
      descriptions: [order of sorting, Whether to sort up or down]
      values: [ascending, descending, A to Z, largest first, newest first, low to high, reverse, oldest first]
    find_text:
      descriptions: [text to look for, String to be replaced]
      values: [N/A, colour, Ltd, unknown, TBC, New York, pending, n.a.]
    replace_text:
      descriptions: [text to put in its place, Replacement string]
      values: [zero, color, Limited, not given, confirmed, NYC, done, blank]
    threshold:
      descriptions: [cut-off number, Value to compare against]
      list: large_count
    highlight:
      descriptions: [colour of the fill, Color used to mark cells]
      list: colour
  templates:
    - "{aggregate} of {column_name} on {sheet_name}"
    - "turn {cell_range} into a {chart_type} chart"
    - "order by {column_name} {sort_direction}"
    - "change every {find_text} to {replace_text}"
    - "anything over {threshold} should be {highlight}"
    - "put {replace_text} wherever it says {find_text} in {cell_range}"
    - "{chart_type} of the {aggregate}, {sort_direction}"
    - "on {sheet_name} drop rows below {threshold}"
    - "paint {cell_range} {highlight}"
    - why does it say ref error
    - freeze the top row
    - undo
    - "I need to work out the {aggregate} for each month but I don't know the formula"
    - "Can you make the {column_name} column a bit wider?"
    - "copy all of this over to {sheet_name} for me"

mobile_carrier:
  slots:
    plan_name:
      descriptions: [tariff subscribed to, Name of the phone plan]
      values: [Unlimited Plus, Basic 5, Family Share, Go Anywhere, SIM only, Flex, Talk & Text, Student Max]
    data_allowance:
      descriptions: [amount of mobile data, Gigabytes of data]
      values: ["10GB", "500 MB", unlimited, two gigs, "50 gb", "100GB", "1 gig", "25GB"]
    phone_number:
      descriptions: [the line's number, Subscriber's mobile number]
      list: phone
    handset:
      descriptions: [phone model, Make and model of the phone]
      values: [iPhone 15, Galaxy S24, Pixel 8a, Redmi Note 13, Fairphone, Nokia 3310, Moto G, OnePlus 12]
    roaming_country:
      descriptions: [where the phone is used abroad, Foreign country being visited]
      list: country
    previous_carrier:
      descriptions: [network being left, Customer's former provider]
      values: [Vodafone, T-Mobile, Airtel, MTN, Orange, Telstra, Verizon, O2]
    contract_length:
      descriptions: [how long the deal runs, Term of the contract]
      list: period
    add_on:
      descriptions: [extra service, Optional feature on the line]
      values: [voicemail, international calls, hotspot, device insurance, caller ID, spam blocking, eSIM, wifi calling]
    bill_month:
      descriptions: [month of the bill, Billing period]
      list: month
    storage:
      descriptions: [phone's capacity, Internal storage of the device]
      values: ["128GB", "256 gb", "64 gig", "1TB", "512", "32GB", half a terabyte, "16 GB"]
  templates:
    - "does {plan_name} work in {roaming_country}"
    - "bring {phone_number} over from {previous_carrier}"
    - "{handset} {storage} on {contract_length}"
    - "why was I charged for {add_on} in {bill_month}"
    - "I used {data_allowance} in {roaming_country} back in {bill_month}"
    - "{previous_carrier} gave me {data_allowance} for {contract_length}"
    - "put {add_on} on {phone_number}"
    - "the {storage} {handset} with {plan_name}"
    - no signal at home
    - my phone was stolen
    - I want to leave
    - what's my PUK
    - "I'm going to {roaming_country} next week and don't want a huge bill"
    - "Am I due an upgrade? I'd really like the {handset}."
    - "how do I get out of {plan_name} early"

file_storage:
  slots:
    file_name:
      descriptions: [name of the document, File to act on]
      values: [budget.xlsx, Final Report v3, holiday.mov, CV 2026.pdf, meeting notes, scan0042.jpg, the pitch deck, thesis_draft.docx]
    source_folder:
      descriptions: [where it is now, Directory to move from]
      values: [Downloads, Desktop, Inbox, Old Laptop, Shared with me, tmp, Work, Camera Uploads]
    destination_folder:
      descriptions: [where it should go, Directory to move to]
      values: [Archive, Documents, Tax Stuff, Work, Clients/Acme, Backups, To Sort, Desktop]
    new_name:
      descriptions: [what to rename it to, Name to give a file or folder]
      values: [signed contract, draft two, DO NOT DELETE, invoice_march, old version, read me first, final final, notes for Jo]
    file_kind:
      descriptions: [type of file, Category of files]
      values: [videos, PDFs, spreadsheets, photos, zip files, presentations, audio, text files]
    min_size:
      descriptions: [how big the files are, File size threshold]
      values: ["100MB", "1 GB", two gigs, "500kb", "20 megabytes", "5GB", "50 mb", "10M"]
    modified_since:
      descriptions: [date of last change, When the file was edited]
      list: past_date
    share_with:
      descriptions: [who gets access, Email address of the collaborator]
      list: email
    link_expiry:
      descriptions: [how long the link works, Lifetime of the shared link]
      list: period
    file_owner:
      descriptions: [who created it, Name of the document's author]
      list: person
  templates:
    - "move {file_name} from {source_folder} to {destination_folder}"
    - "call it {new_name} instead"
    - "{file_kind} bigger than {min_size}"
    - "let {share_with} see {file_name} for {link_expiry}"
    - "what has {file_owner} changed since {modified_since}"
    - "into {destination_folder} go all the {file_kind} in {source_folder}"
    - "rename {file_name} {new_name}"
    - "anything over {min_size} from {modified_since}"
    - "send {file_owner}'s copy to {share_with}, expires in {link_expiry}"
    - I'm out of space
    - empty the trash
    - is it synced
    - "I can't find {file_name} anywhere and I need it for a meeting"
    - "Please make a new folder and name it {new_name}."
    - "put everything I scanned today into {destination_folder}"

security_operations:
  slots:
    threat_type:
      descriptions: [kind of attack reported, Category of the security incident]
      values: [phishing, ransomware, brute force, data leak, spoofed login page, malware, denial of service, insider misuse]
    source_ip:
      descriptions: [address traffic came from, IP address of the client]
      values: ["203.0.113.7", "198.51.100.24", "192.0.2.88", "203.0.113.201", "2001:db8::4", "198.51.100.9", "192.0.2.15", "203.0.113.66"]
    port:
      descriptions: [network port, Port number]
      values: ["22", "443", "3389", "8080", "53", "5432", "25", "445"]
    protocol:
      descriptions: [network protocol, Protocol of the connection]
      values: [SSH, HTTPS, UDP, RDP, DNS, SMTP, TCP, FTP]
    affected_team:
      descriptions: [department hit, Business unit affected]
      values: [payroll, sales, the warehouse, customer support, legal, R&D, procurement, reception]
    email_subject:
      descriptions: [subject line of the message, Title of the suspicious email]
      values: [Your account is on hold, Invoice attached, Urgent request from the CEO, You have a new voicemail, Action needed today, Parcel could not be delivered, Pay rise letter, Reset your password now]
    sender_address:
      descriptions: [who the mail came from, From address of the email]
      list: email
    auth_method:
      descriptions: [way of signing in, Authentication factor]
      values: [passkey, SMS code, authenticator app, smart card, fingerprint, YubiKey, single sign on, backup codes]
    compliance_standard:
      descriptions: [rules audited against, Name of the compliance framework]
      values: [ISO 27001, SOC 2, PCI DSS, HIPAA, Cyber Essentials, NIST, FedRAMP, NIS2]
    detected_at:
      descriptions: [time it was noticed, When the alert was raised]
      list: time
  templates:
    - "got a mail called {email_subject} from {sender_address}, looks like {threat_type}"
    - "block {source_ip} on {port}"
    - "{affected_team} reported {threat_type} at {detected_at}"
    - "is {auth_method} enough for {compliance_standard}"
    - "lots of {protocol} from {source_ip} since {detected_at}"
    - "does {compliance_standard} let us leave {protocol} open on {port}"
    - "move {affected_team} to {auth_method}"
    - "I clicked on {email_subject}"
    - "quarantine everything from {sender_address}"
    - was that a test
    - false alarm
    - I think I messed up
    - "I received a strange message with the subject {email_subject} this morning"
    - "We think someone in {affected_team} may have opened the attachment."
    - "how do I set up the {auth_method} on my new phone"

web_hosting:
  slots:
    domain_name:
      descriptions: [website address, Domain of the site]
      values: [bluefern.example, myshop.example.com, okoro-law.example, example.org, blog.example.net, getfit.example, tomhill.example, cafe42.example]
    record_type:
      descriptions: [kind of DNS entry, DNS record type]
      values: [CNAME, MX, TXT, AAAA, SPF, NS, SRV, DKIM]
    ttl:
      descriptions: [time a record is cached, Time to live]
      list: duration
    cms:
      descriptions: [site-building software, Content management system]
      values: [WordPress, Drupal, Shopify, Ghost, Wix, Joomla, Hugo, Magento]
    theme:
      descriptions: [design template, Name of the site's theme]
      values: [Twenty Twenty, Minimal Dark, Astra, Open House, Fresh Start, Paper, Big Picture, Storefront]
    http_status:
      descriptions: [error code returned, HTTP response code]
      values: ["404", "500", "502", "403", "301", "503", "429", "401"]
    page_title:
      descriptions: [name of a page, Title of a web page]
      values: [About Us, Contact, Our Story, Pricing, Meet the Team, What We Do, FAQ, Book a Visit]
    registrar:
      descriptions: [company holding the domain, Where the domain is registered]
      values: [GoDaddy, Namecheap, Gandi, Cloudflare, IONOS, OVH, Hover, Porkbun]
    backup_schedule:
      descriptions: [how often to back up, Frequency of backups]
      list: frequency
    monthly_visitors:
      descriptions: [traffic to the site, Number of visits]
      values: ["5k", "20,000", a million, "300", fifty thousand, "1200", "80k", ten thousand]
  templates:
    - "add a {record_type} for {domain_name}, cache it {ttl}"
    - "{page_title} gives a {http_status}"
    - "install {cms} with {theme}"
    - "move {domain_name} away from {registrar}"
    - "back up {backup_schedule}, we get about {monthly_visitors} hits"
    - "after switching to {theme} the {page_title} page vanished"
    - "{registrar} still shows the old {record_type} after {ttl}"
    - "{cms} throws {http_status} above {monthly_visitors} users"
    - "snapshots {backup_schedule} please"
    - my site is down
    - "certificate expired?"
    - what am I paying for
    - "Customers are telling me that {domain_name} won't load on their phones"
    - "I'd like to add a page called {page_title} to the menu."
    - "is it hard to move over to {cms}"

computer_build:
  slots:
    cpu:
      descriptions: [processor, Model of the CPU]
      values: [Ryzen 7 7700, Core i5, M3 Pro, i9-14900K, Threadripper, Snapdragon X, Xeon, Ryzen 5]
    gpu:
      descriptions: [graphics card, Model of the video card]
      values: [RTX 4070, Radeon 7800 XT, Arc A750, GTX 1660, "4090", RX 6600, integrated graphics, Quadro]
    ram:
      descriptions: [amount of memory, System memory size]
      values: ["16GB", "32 gigs", "8 GB", "64gb", "128GB", sixteen gig, "24 GB", "48GB"]
    disk:
      descriptions: [storage size, Capacity of the drive]
      values: ["1TB", "500GB", "2 terabytes", "4TB", "256 gb", "8 TB", "512GB", one terabyte]
    use_case:
      descriptions: [what the computer is for, Intended workload]
      values: [video editing, gaming, school work, machine learning, music production, office stuff, "3D rendering", streaming]
    form_factor:
      descriptions: [size of the case, Type of chassis]
      values: [mini ITX, mid tower, ATX, rack mount, all in one, small form factor, full tower, micro ATX]
    psu_wattage:
      descriptions: [power supply rating, Watts the power supply delivers]
      values: ["650W", "850 watts", "500w", "1000 W", "750", "450 watt", "1200W", "550W"]
    screen_size:
      descriptions: [diagonal of the display, Monitor size]
      values: ["27 inch", "24\"", "32in", thirteen inch, "34 inch", "15.6", "49\"", "21.5 inches"]
    min_budget:
      descriptions: [least they expect to spend, Lower end of the price range]
      list: money
    max_budget:
      descriptions: [most they will spend, Upper end of the price range]
      list: money
  templates:
    - "something for {use_case} between {min_budget} and {max_budget}"
    - "will {psu_wattage} run a {cpu} and {gpu}"
    - "{ram}, {disk}, {form_factor}"
    - "is {ram} enough for {use_case}"
    - "pair the {gpu} with a {screen_size} monitor"
    - "no more than {max_budget}, at least {min_budget}, with a {cpu}"
    - "{form_factor} with {psu_wattage}"
    - "throw in {disk} and a {screen_size}"
    - it won't post
    - do you assemble it
    - no rgb please
    - what's the warranty
    - "My daughter needs a machine that can handle {use_case}"
    - "Would I notice much difference with the {gpu}?"
    - "I really can't go above {max_budget} including the screen"
