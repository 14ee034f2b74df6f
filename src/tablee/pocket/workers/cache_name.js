/** One version's cache. Several sites may share an origin. @param {string} home @param {string} app */
export const cacheName = (home, app) => `tablee ${home} ${app}`;
