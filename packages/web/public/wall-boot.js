// In the oldest JavaScript, since it must run where nothing else does.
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

  // The server may have gone between this page and its scripts. A reload with no server would end on an error page.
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
