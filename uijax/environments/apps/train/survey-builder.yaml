title: Askwright
menu:
  Build @pencil-ruler:
    Questions: list question
    Screens:
      Welcome:
        Shown: switch
        Heading: text We'd love your opinion | Two minutes, ten questions | Help us get better
      Thank you:
        Heading: text That's everything | Thanks a million | Your answers are in
        Redirect to: text example.com/thanks | example.org/offer | example.com/home
    Tools:
      Preview @eye: button
      Check logic @git-branch: button
      Renumber questions: button
  Design @palette:
    Font: choice Sans | Serif | Rounded | Typewriter
    Accent colour: choice Teal | Coral | Indigo | Mustard
    Layout:
      Paging: choice One at a time | All on one page | By section
      Progress bar: switch
      Back button: switch -- Respondents can return to earlier answers
      Submit label: text Send | Finish | All done | Submit answers
    Hide Askwright logo: switch
  Distribute @send:
    Collectors: list collector
    Limits:
      Closing date: date
      Response cap: number 50-5000
      One response per device: switch
      Bot check: switch -- Shows a puzzle before the first question
    Languages: many English | Spanish | French | Polish | Arabic
  Results @chart-column:
    Responses: list response
    Summary:
      Completion rate: fixed number 28-97 %
      Net promoter score: fixed number 5-78
    Export:
      File type: choice CSV | Spreadsheet | PDF | Slides
      Include partials: switch
      Download results @download: button
    Reset all results: danger
  Options @settings:
    Survey name: text Customer pulse | Staff wellbeing check | Event feedback | Onboarding review
    Anonymous responses: switch -- Names and network addresses are not stored
    Save and continue later: switch
    Email me: choice Every response | Daily digest | Weekly digest | Never
records:
  question:
    new: Add question
    looks: editor
    fields:
      Prompt: text How old are you? ~ age | Would you recommend us? ~ recommendation | How did you hear about us? ~ referral source | Was the price fair? ~ price | How was delivery? ~ delivery | What is your job title? ~ job title | Any other comments? ~ comments | Which country do you live in? ~ country | How friendly were our staff? ~ staff | May we contact you? ~ contact | Which feature do you use most? ~ feature | What is your household income? ~ income | Was the packaging intact? ~ packaging
      Type: choice Multiple choice | Checkboxes | Dropdown | Rating | Short text | Long text
      Page: number 1-8
      Required: switch
      Hidden: fixed switch
      Hint: text Pick the closest match | A rough guess is fine | Think of your last visit
      Answers:
        Shuffle options: switch
        Allow other: switch -- Adds a box for an answer that is not listed
        Scale points: slider 3-11
        Character limit: number 50-2000
      Logic:
        Then go to: choice Next question | Next page | End of survey
    columns: [Type, Page, Required]
    actions:
      Duplicate @copy: copies
      Move to page @move: asks Page
      Hide / Unhide @eye-off: flips Hidden
      Save to question bank @bookmark: sends
      Delete @trash-2: removes
  collector:
    new: New collector
    looks: cards
    fields:
      Name: text Spring newsletter | Autumn newsletter | Checkout page | Till receipt | Shop poster | Beta testers | Lapsed customers | Trade show | Support follow-up | Home page | Loyalty members | Parcel insert
      Channel: choice Web link | Email | QR code | Pop-up
      Collected: fixed number 0-1800
      Closed: fixed switch
      Passcode: text tulip22 | opensesame | panel-2030 | heron5
    columns: [Channel, Collected, Closed]
    actions:
      Close collector / Reopen @lock: flips Closed
      Copy link @link: sends
      Send reminder @bell: sends
      Delete @trash-2: removes
  response:
    fields:
      ID: fixed code R-#####
      Collector: fixed link collector
      Progress: fixed choice Complete | Partial | Screened out
      Time taken: fixed number 12-900 sec
      Excluded: fixed switch
      Sentiment: choice Positive | Neutral | Negative
    columns: [Collector, Progress, Time taken]
    actions:
      Exclude / Include @funnel: flips Excluded
      Print @printer: sends
      Delete @trash-2: removes
goals:
  set Thank you > Heading: ["Change the thank-you heading to \"{Heading}\".", "Once people finish, the headline should say '{Heading}'"]
  set Shown = off: ["Skip the welcome screen and go straight to the questions."]
  do Check logic: ["Check the survey's logic.", "make sure none of my branching is broken"]
  set Accent colour: ["Use {Accent colour} as the accent colour."]
  set Progress bar = on: ["People give up because they can't see how much is left. Show them.", "Add a progress bar"]
  set Back button = off: ["Don't let respondents go back to earlier answers."]
  set Hide Askwright logo = on: ["Remove the Askwright branding."]
  set One response per device = on: ["Someone keeps filling it in over and over from the same phone, stop that"]
  tick Languages: ["Offer the survey in {Languages} as well."]
  set Anonymous responses = on: ["Make the survey anonymous.", "We promised staff that we wouldn't record who answered."]
  set Email me = Daily digest: ["Email me about responses just once a day."]
  set question.Required = on: ["Make the {question.short} question mandatory.", "Nobody should be able to skip '{question}'"]
  set question.Required = off: ["Make \"{question}\" optional."]
  set question.Type: ["Change the {question.short} question's type to {Type}."]
  set question.Shuffle options = on: ["Randomise the answer order on the {question.short} question."]
  set question.Then go to = End of survey: ["End the survey right after the {question.short} question."]
  set collector.Passcode: ["Protect the {collector} collector with the passcode {Passcode}."]
  set response.Sentiment: ["Mark response {response} as {Sentiment}."]
  do question.Duplicate: ["Duplicate the question '{question}'", "I need a second copy of the {question.short} question"]
  do question.Move to page: ["Move the {question.short} question to page {Page}."]
  do question.Hide: ["Keep the {question.short} question, but don't show it to respondents for now.", "Hide \"{question}\""]
  do question.Delete: ["Delete the {question.short} question."]
  do collector.Close collector: ["Close the {collector} collector.", "stop taking answers through '{collector}'"]
  do collector.Send reminder: ["Send a reminder for the {collector} collector."]
  do collector.Copy link: ["Copy the link for {collector}."]
  do response.Exclude: ["Exclude {response} from the results.", "{response} is nonsense. Don't delete it, just leave it out of the analysis."]
  create question with Prompt, Type: ["Add a {Type} question that asks \"{Prompt}\""]
  create collector with Name, Channel: ["Set up a new {Channel} collector named '{Name}'."]
  set Closing date; set Response cap: ["Close the survey on {Closing date} and cap it at {Response cap} responses."]
  set question.Hint; set question.Allow other = on: ["On the {question.short} question, allow an Other answer and add the hint '{Hint}'."]
  do response[all Progress = Partial].Delete: ["Delete all partial responses."]
  do response[least Time taken].Exclude: ["Exclude the fastest response, they can't have read anything."]
  ask Net promoter score: ["What's our NPS?"]
  ask collector[most Collected].Name: ["Which collector has brought in the most responses?"]
  ask question.Character limit: ["What is the character limit on the {question.short} question?"]
  count question[all Required = on]: ["How many questions are required?"]
  filter response.Collector: ["Show only responses from {Collector}."]
  open Limits: ["Open the distribution limits"]
  impossible at Design: ["Add a background video.", "Upload our own stylesheet"]
  impossible at Results: ["Make a word cloud of the answers."]
