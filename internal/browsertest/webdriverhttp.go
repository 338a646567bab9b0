package browsertest

import (
	"bytes"
	"encoding/json"
	"errors"
	"net/http"
	"time"
)

// A webDriverServer is the address that the paths of WebDriver commands are added to.
type webDriverServer string

func (s webDriverServer) send(c command, parameters object, result any) error {
	return s.sendWithin(2*timeout, c, parameters, result)
}

func (s webDriverServer) sendWithin(limit time.Duration, c command, parameters object, result any) error {
	var body bytes.Buffer
	if parameters != nil {
		if err := json.NewEncoder(&body).Encode(parameters); err != nil {
			return err
		}
	}
	request, err := http.NewRequest(c.method, string(s)+c.path, &body)
	if err != nil {
		return err
	}
	answer, err := (&http.Client{Timeout: limit}).Do(request)
	if err != nil {
		return err
	}
	defer answer.Body.Close()
	if answer.StatusCode != http.StatusOK {
		var failure response[webDriverError]
		return errors.Join(json.NewDecoder(answer.Body).Decode(&failure), &failure.Value)
	}
	return json.NewDecoder(answer.Body).Decode(&response[any]{result})
}
