// Writes each <time> in the reader's time zone, and keeps the running ones running.

const formats = JSON.parse(document.body.dataset.formats);
const counted = (count, unit) => formats[unit].replace("{}", count);

function span(milliseconds, round) {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  if (seconds < 60) return counted(seconds, "seconds");
  if (seconds < 7200) return counted(round(seconds / 60), "minutes");
  return seconds < 172800 ? counted(round(seconds / 3600), "hours") : counted(round(seconds / 86400), "days");
}

const format = (options) => new Intl.DateTimeFormat(formats.locale, options);
const clock = { hour: "2-digit", minute: "2-digit", timeZoneName: "short" };
const today = format(clock);
const earlier = format({ month: "short", day: "numeric", ...clock });
const full = format({ dateStyle: "medium", timeStyle: "long" });

export function showTimes() {
  const now = new Date();
  for (const time of document.querySelectorAll("time:empty, time:not([data-show=at])")) {
    const at = new Date(time.dateTime);
    const day = at.toDateString() === now.toDateString() ? today : earlier;
    const spans = { since: span(now - at, Math.floor), until: span(at - now, Math.round) };
    const text = spans[time.dataset.show] ?? day.format(at);
    if (time.textContent !== text) time.textContent = text;
    time.title ||= full.format(at);
  }
}

showTimes();
setInterval(showTimes, 1000);
