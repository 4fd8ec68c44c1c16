// What this tab keeps for this page and this person, across reloads and logins.

const place = (name) => JSON.stringify([document.body.dataset.me, location.pathname, name]);

export const kept = (name) => JSON.parse(sessionStorage.getItem(place(name)));
export const keep = (name, value) => sessionStorage.setItem(place(name), JSON.stringify(value));
