// This file uses only the oldest JavaScript, because it must run in browsers that are too old for the wall.
(function () {
  var LOADING_MS = 5000;
  var RETRY_MS = 15000;
  var message = document.getElementById('unsupported');

  if (!Object.hasOwn || !Array.prototype.at) {
    message.setAttribute('data-too-old', '');
    return;
  }
  message.style.display = 'none';
  setTimeout(function () {
    message.style.display = '';
  }, LOADING_MS);

  // The server may have stopped between serving this page and its scripts. A reload without a server would end on an
  // error page.
  function reloadIfUnstarted() {
    if (!document.getElementById('unsupported') || document.readyState !== 'complete') return;
    var request = new XMLHttpRequest();
    request.onload = function () {
      if (request.status === 200) location.reload();
    };
    request.open('GET', location.pathname);
    request.timeout = LOADING_MS;
    request.send();
  }
  setInterval(reloadIfUnstarted, RETRY_MS);
})();
