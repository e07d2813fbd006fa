title: Cellwright
menu:
  File @file-spreadsheet:
    Workbook name: text Operating plan FY27 | Regional sales model | Grant budget draft | Stock and margins
    Download:
      Excel workbook: button
      PDF document: button
      Current sheet as CSV: button
    Page setup @printer:
      Orientation: choice Portrait | Landscape
      Paper size: choice A4 | A3 | Letter | Legal
      Scaling: choice Actual size | Fit to width | Fit to one page
      Gridlines: switch -- Draws the cell borders on paper
      Footer shows: many Page number | Sheet name | Date | Author
    Properties:
      Cells in use: fixed number 1200-98000
      Last edited by: fixed person
      Locale: choice United Kingdom | United States | Germany | Japan -- Decides the date format and the decimal separator
  Sheets @sheet: list sheet
  View @eye:
    Zoom: slider 50-200 %
    Show:
      Gridlines: switch
      Formula bar: switch
      Row and column headings: switch
      Zero values: switch -- When off, a cell that equals 0 looks empty
  Insert @square-plus:
    Charts: list chart
    Row above: button
    Row below: button
    Column left: button
  Formulas @sigma:
    Name manager: list named_range
    Calculation:
      Mode: choice Automatic | Automatic except tables | Manual
      Recalculate now @refresh-cw: button
      Circular references:
        Iterative calculation: switch -- Lets a formula depend on its own result
        Maximum iterations: number 10-500
  Data @database:
    Refresh all connections: button
    Clean up:
      Trim whitespace: button
      Remove duplicates: danger
      Clear all filters: button
  Review @message-square:
    Comments: list comment
    Track changes: switch
    Link access: choice Restricted | Anyone can view | Anyone can comment | Anyone can edit -- What people who have the link may do
records:
  sheet:
    new: Add sheet
    looks: editor
    fields:
      Sheet name: text Summary | Assumptions | Q1 actuals | Q2 actuals | Q2 forecast | Headcount | Cash flow | Raw export | Lookups | Pivot by region | Capex | Scratch | Price list | Travel costs
      Tab colour: choice Red | Amber | Green | Blue | Purple | Grey
      Rows: fixed number 20-9000
      Hidden: switch
      Protected: switch
      Layout:
        Frozen rows: number 2-8
        Column width: slider 40-240 px
        Text overflow: choice Wrap | Clip | Spill
        Banded rows: switch
    columns: [Tab colour, Rows, Hidden]
    actions:
      Duplicate @copy: copies
      Hide / Unhide @eye-off: flips Hidden
      Protect / Unprotect @lock: flips Protected
      Print @printer: sends
      Delete @trash-2: removes
  chart:
    new: Insert chart
    looks: editor
    fields:
      Title: text Revenue by month ~ monthly revenue | Revenue by region ~ regional revenue | Gross margin trend ~ gross margin | Budget vs actual ~ budget comparison | Headcount growth ~ headcount | Cash runway ~ runway | Top ten customers ~ top customers | Spend by supplier ~ supplier spend | Units per week ~ weekly units | Churn by cohort ~ churn | Price against volume ~ price and volume | Overdue debt ageing ~ debt ageing
      Chart type: choice Column | Bar | Line | Pie | Scatter | Area
      Sheet: link sheet
      Data range: text A1:D13 | B2:F40 | A1:B200 | C5:H17
      Customise:
        Legend: choice Top | Bottom | Right | None
        Data labels: switch
        Trendline: choice None | Linear | Exponential | Moving average
        Vertical axis:
          Axis title: text Pounds | Units sold | Per cent | Thousands
          Log scale: switch
    columns: [Chart type, Sheet]
    actions:
      Duplicate @copy: copies
      Move to sheet @move: asks Sheet
      Download image @download: sends
      Delete @trash-2: removes
  named_range:
    new: Define name
    fields:
      Name: text TaxRate | FxRates | StartDate | Regions | UnitCost | UnitPrice | Discounts | Holidays | Salaries | GrowthRate | CostCentres | OpeningCash
      Refers to: text B2:B9 | C4:C60 | A2:E120 | F1:F12 | D3:G3
      Scope: choice Workbook | One sheet
      Used in formulas: fixed number 0-140
    columns: [Refers to, Scope, Used in formulas]
    actions:
      Repoint @crosshair: asks Refers to
      Delete @trash-2: removes
  comment:
    looks: messages
    fields:
      Comment: fixed text Is this net of VAT? ~ VAT | Total skips the last row ~ the total | Old exchange rate here ~ the exchange rate | Rent looks doubled ~ rent | Please add a source ~ adding a source | Bonus is missing ~ the bonus | Hard-coded value ~ a hard-coded value | Dates are stored as text ~ dates | Rounding is off by one ~ rounding | Why is March blank? ~ March | Lookup returns an error ~ the lookup error | Freight belongs in costs ~ freight
      Author: fixed person
      Posted: fixed date
      Resolved: fixed switch
      Assignee: person
    columns: [Author, Posted, Resolved]
    actions:
      Resolve / Reopen @check: flips Resolved
      Assign @user-plus: asks Assignee
      Delete thread @trash-2: removes
goals:
  set Orientation = Landscape: ["Print in landscape.", "The printout should be turned sideways so that the page is wider than it is tall"]
  set Show > Gridlines = off: ["Hide the gridlines on screen.", "I'm presenting from my laptop and want the grey cell lines off the display"]
  set Page setup > Gridlines = on: ["Include gridlines when printing."]
  tick Footer shows = Page number: ["Add page numbers to the footer.", "I dropped the printout and can't tell the order. Number the pages too."]
  set Mode = Manual: ["Set calculation to manual.", "It freezes after every edit, so only recalculate when I ask"]
  set Zoom: ["Zoom to {Zoom}%"]
  set Workbook name: ["Rename the workbook to '{Workbook name}'.", "call this whole file {Workbook name}"]
  set Link access = Anyone can view: ["Let anyone with the link read this but not comment or edit."]
  set Zero values = off: ["Show zeros as blank cells", "All those 0s are clutter, hide them."]
  do PDF document: ["Download the workbook as a PDF.", "need a pdf of this for the board pack"]
  do Remove duplicates: ["Remove duplicate rows."]
  set sheet.Sheet name: ["Rename the {sheet} sheet to \"{Sheet name}\".", "The {sheet} tab should be called {Sheet name}"]
  set sheet.Tab colour: ["Colour the {sheet} tab {Tab colour}."]
  set sheet.Frozen rows: ["Freeze {Frozen rows} rows on {sheet}.", "Keep the top {Frozen rows} rows of the {sheet} sheet in view as I scroll"]
  set chart.Chart type: ["Change the type of '{chart}' to {Chart type}.", "I think the {chart.short} graph would read better in the {Chart type} style"]
  set chart.Legend = None: ["Remove the legend from the {chart} chart."]
  set chart.Log scale = on: ["Put the {chart.short} chart on a logarithmic axis"]
  set named_range.Refers to: ["Point the name {named_range} at {Refers to}.", "{named_range} should cover cells {Refers to}"]
  do sheet.Duplicate: ["Duplicate the {sheet} sheet.", "Give me a copy of the {sheet} tab to mess about in"]
  do sheet.Protect: ["Protect the {sheet} sheet.", "People keep typing over my formulas in the {sheet} tab. Lock it."]
  do sheet.Unhide: ["Unhide {sheet}."]
  do chart.Move to sheet: ["Move the {chart.short} chart to the {Sheet} sheet."]
  do chart.Download image: ["Save \"{chart}\" as a picture for my slides", "Download the {chart.short} chart as an image."]
  do named_range.Delete: ["Delete the named range {named_range}."]
  do comment.Resolve: ["Resolve {comment.Author}'s comment.", "I've dealt with the comment about {comment.short}, close it out but keep the thread"]
  do comment.Assign: ["Assign the comment about {comment.short} to {Assignee}"]
  create chart with Title, Chart type: ["Insert a chart titled '{Title}', type {Chart type}."]
  create named_range with Name, Refers to: ["Define {Name} as {Refers to}", "Give cells {Refers to} the name {Name} so I can use it in formulas."]
  set Iterative calculation = on; set Maximum iterations: ["Allow circular references, stopping after {Maximum iterations} iterations."]
  set chart.Data labels = on; set chart.Trendline = Linear: ["Add data labels and a linear trendline to {chart}."]
  do sheet[all Tab colour].Hide: ["Hide every sheet whose tab is {Tab colour}."]
  ask sheet[most Rows].Sheet name: ["Which sheet has the most rows?"]
  ask chart.Data range: ["Which cells does the {chart.short} chart plot?"]
  ask Last edited by: ["Who last edited this workbook?"]
  count comment[all Resolved = off]: ["How many comments are still unresolved?"]
  sort comment.Posted = descending: ["Show the newest comments first"]
  filter chart.Chart type: ["List only the {Chart type} charts."]
  impossible at chart: ["Make the {chart} chart 3D."]
  impossible at Data: ["Split the text into columns."]
